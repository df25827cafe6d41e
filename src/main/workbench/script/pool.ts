import { ProblemError } from '#shared/model/problem'
import { cancellation } from '../job-queue'
import type { Launcher } from './launch'
import type { ScriptTask } from './protocol'
import { ScriptProcess, type Reply } from './script-process'

/** Each process takes tens of megabytes, so another starts only when work has waited this long. */
const GROW_AFTER_MS = 60
/** A task that is no longer wanted may finish within this, which keeps its process warm. */
const GRACE_MS = 300
const IDLE_MS = 60_000

interface PendingTask {
  task: ScriptTask
  signal: AbortSignal | undefined
  resolve(reply: Reply): void
  reject(error: ProblemError): void
}

/** Processes that play scripts. They start when they are needed, and end when they have long been idle. */
export class ScriptPool {
  private readonly processes = new Set<ScriptProcess>()
  private readonly starting = new Set<ScriptProcess>()
  private readonly busy = new Map<ScriptProcess, PendingTask>()
  private waiting: PendingTask[] = []
  private growth: NodeJS.Timeout | undefined
  private retirement: NodeJS.Timeout | undefined
  private isClosed = false

  constructor(
    private readonly launch: Launcher,
    private readonly file: string,
    readonly size: number,
  ) {}

  run(task: ScriptTask, signal?: AbortSignal): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) return reject(cancellation())
      this.waiting.push({ task, signal, resolve, reject })
      this.dispatch()
    })
  }

  /** Starts the first process ahead of need. */
  prepare(): void {
    if (!this.isClosed && this.living().length === 0) this.start()
  }

  /** Ends the tasks under way, even in the middle of a loop, and drops those that wait. */
  interrupt(): void {
    for (const pending of [...this.waiting.splice(0), ...this.busy.values()]) pending.reject(cancellation())
    for (const process of this.busy.keys()) process.kill()
  }

  endIdle(): void {
    for (const process of this.idle()) process.kill()
  }

  async close(): Promise<void> {
    this.isClosed = true
    this.interrupt()
    for (const process of this.processes) process.kill()
    await Promise.all([...this.processes].map(({ ended }) => ended))
  }

  private living(): ScriptProcess[] {
    return [...this.processes].filter(({ isAlive }) => isAlive)
  }

  private idle(): ScriptProcess[] {
    return this.living().filter((process) => !this.starting.has(process) && !this.busy.has(process))
  }

  private dispatch(): void {
    for (const pending of this.waiting) if (pending.signal?.aborted) pending.reject(cancellation())
    this.waiting = this.waiting.filter(({ signal }) => !signal?.aborted)
    for (const process of this.idle().slice(0, this.waiting.length))
      void this.assign(process, this.waiting.shift()!)

    clearTimeout(this.retirement)
    this.retirement = setTimeout(() => this.endIdle(), IDLE_MS).unref()
    if (this.waiting.length === 0) {
      clearTimeout(this.growth)
      this.growth = undefined
      return
    }
    this.prepare()
    if (this.starting.size === 0) this.growth ??= setTimeout(() => this.grow(), GROW_AFTER_MS).unref()
  }

  private grow(): void {
    this.growth = undefined
    const wanted = Math.min(this.waiting.length, this.size - this.living().length, 3 * this.busy.size)
    for (let added = 0; added < wanted; added++) this.start()
  }

  private start(): void {
    const process = new ScriptProcess(this.launch, this.file)
    this.processes.add(process)
    this.starting.add(process)
    void process.ended.then(() => this.processes.delete(process))
    void process.started.then((reply) => {
      this.starting.delete(process)
      if (reply.type !== 'ready' && this.living().length === 0)
        for (const pending of this.waiting.splice(0)) pending.reject(failureToStart(reply))
      this.dispatch()
    })
  }

  private async assign(process: ScriptProcess, pending: PendingTask): Promise<void> {
    let grace: NodeJS.Timeout | undefined
    const abandon = (): void => {
      pending.reject(cancellation())
      grace = setTimeout(() => process.kill(), GRACE_MS)
    }
    pending.signal?.addEventListener('abort', abandon)
    this.busy.set(process, pending)
    const reply = await process.perform(pending.task)
    this.busy.delete(process)
    pending.signal?.removeEventListener('abort', abandon)
    clearTimeout(grace)
    // The next task goes out first, so that the process plays while this thread stores.
    this.dispatch()
    pending.resolve(reply)
  }
}

function failureToStart(reply: Reply): ProblemError {
  if (reply.type === 'stopped') return new ProblemError(reply.problem)
  return new ProblemError({
    code: 'worker-died',
    message: 'The process that plays scripts could not be started.',
    hint: 'Close some other programs, and try again.',
  })
}
