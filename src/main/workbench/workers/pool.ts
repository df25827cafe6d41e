import { MessageChannel, type MessagePort } from 'node:worker_threads'
import { Piscina } from 'piscina'
import { ProblemError, unwrap, type Outcome } from '#shared/model/problem'
import type { Step } from '../../engine/observer'
import type { TaskInput, TaskName, TaskOutput } from './tasks'

export interface TaskRequest {
  name: TaskName
  input: unknown
  progressPort?: MessagePort
}

type Preparation = TaskName & `prepare${string}`

/** Past this, a worker ends with an error that we can explain, before the system ends the whole process. */
const HEAP_LIMIT_MB = 3072

/** Worker threads that start when they are first needed. */
export class WorkerPool {
  private threads: Piscina<TaskRequest, Outcome<unknown>> | undefined
  private underWay = 0

  constructor(
    private readonly workerFile: string,
    readonly size: number,
    private readonly tasksAThread = 1,
  ) {}

  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    onStep?: (step: Step) => void,
    portsInInput: readonly MessagePort[] = [],
  ): Promise<TaskOutput<Name>> {
    const channel = onStep && new MessageChannel()
    if (channel) channel.port1.on('message', onStep)
    const request = { name, input, progressPort: channel?.port2 }
    this.underWay++
    try {
      const transferList = [...portsInInput, ...(channel ? [channel.port2] : [])] as never
      const running = this.start().run(request, { transferList })
      return unwrap(await running.catch(explainLostWorker)) as TaskOutput<Name>
    } finally {
      this.underWay--
      channel?.port1.close()
    }
  }

  /** Loads code ahead of need. A failure shows when the code is needed. */
  prepare(name: Preparation): void {
    this.run(name, undefined).catch(() => undefined)
  }

  /** While one thread is busy, starts a second, which happens only once the first has all the tasks it takes. */
  prepareAnother(name: Preparation): void {
    for (let task = 0; task < this.tasksAThread; task++) this.prepare(name)
  }

  private start(): Piscina<TaskRequest, Outcome<unknown>> {
    this.threads ??= new Piscina({
      filename: this.workerFile,
      minThreads: 1,
      maxThreads: this.size,
      idleTimeout: 60_000,
      concurrentTasksPerWorker: this.tasksAThread,
      atomics: 'disabled',
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB },
      // A thread that fails between tasks is replaced, and no task is the worse for it.
    }).on('error', () => undefined)
    return this.threads
  }

  /** Ends the tasks under way, even in the middle of a loop. Later ones get new threads. */
  interrupt(): void {
    if (this.underWay > 0) void this.close()
  }

  async close(): Promise<void> {
    const { threads } = this
    this.threads = undefined
    await threads?.destroy()
  }
}

/** Tasks return their failures, so a rejection means that the thread itself is gone. */
function explainLostWorker(error: NodeJS.ErrnoException): never {
  throw new ProblemError(
    error.code === 'ERR_WORKER_OUT_OF_MEMORY'
      ? {
          code: 'out-of-memory',
          message: 'This needed more memory than Playgauge allows itself.',
          hint: 'For a story, set a lower limit on states.',
        }
      : {
          code: 'worker-died',
          message: `A worker thread stopped before it had finished (${error.message}).`,
          hint: 'Nothing of this run was stored. Try it again.',
        },
  )
}
