import type { Output } from '#shared/model/game/inputs'
import type { ListedOrder } from '../../engine/game/batch'
import { requestWriter, type SimulatorAnswer } from './protocol'
import { SimulatorProcess, type Launch } from './simulator-process'

/** A batch goes out in parts, so that it is shared between the processes and its lines never pile up. */
const MOST_SEEDS_A_PART = 256
const MOST_CHARACTERS_A_PART = 4_000_000

/** Up to one process a lane, each started when it is first needed and replaced if it breaks down. */
export class ProcessPool {
  private readonly started: SimulatorProcess[] = []
  /** `undefined` is a lane that has no process yet. The last is taken first. */
  private readonly freeLanes: (SimulatorProcess | undefined)[]
  private readonly waiting: (() => void)[] = []
  private closedBy: Error | undefined

  constructor(
    private readonly launch: Launch,
    private readonly lanes: number,
  ) {
    this.freeLanes = new Array<undefined>(lanes).fill(undefined)
  }

  /** Fails at the first seed that fails, whichever process meets its own failure first. */
  async play(order: ListedOrder, expected?: readonly Output[]): Promise<SimulatorAnswer[]> {
    let failed = false
    const parts = this.split(order).map((part) =>
      this.inLane(async (process) => {
        if (failed) return []
        return process()
          .ask(part, expected)
          .catch((error: unknown) => {
            failed = true
            throw error
          })
      }),
    )
    for (const part of parts) part.catch(() => undefined)
    const answers: SimulatorAnswer[] = []
    for (const part of parts) answers.push(...(await part))
    return answers
  }

  /** A process outside the lanes, which has played nothing yet. It ends with the pool. */
  start(): SimulatorProcess {
    if (this.closedBy) throw this.closedBy
    const process = new SimulatorProcess(this.launch)
    this.started.push(process)
    return process
  }

  async close(reason: Error): Promise<void> {
    const closedBy = (this.closedBy ??= reason)
    await Promise.all(this.started.map((process) => process.close(closedBy)))
  }

  private split(order: ListedOrder): ListedOrder[] {
    const { seeds, inputs } = order
    const fitting = Math.ceil(MOST_CHARACTERS_A_PART / requestWriter(inputs)(0).length)
    const size = Math.min(MOST_SEEDS_A_PART, fitting, Math.ceil(seeds.length / this.lanes))
    return Array.from({ length: Math.ceil(seeds.length / size) }, (_, at) => ({
      ...order,
      seeds: seeds.subarray(at * size, (at + 1) * size),
    }))
  }

  private async inLane<T>(work: (process: () => SimulatorProcess) => Promise<T>): Promise<T> {
    while (this.freeLanes.length === 0) await new Promise<void>((wake) => this.waiting.push(wake))
    let process = this.freeLanes.pop()
    try {
      if (this.closedBy) throw this.closedBy
      return await work(() => (process = process && !process.spent ? process : this.start()))
    } finally {
      this.freeLanes.push(process)
      this.waiting.shift()?.()
    }
  }
}
