import { MessageChannel, type MessagePort } from 'node:worker_threads'
import { Piscina } from 'piscina'
import { ProblemError, unwrap, type Outcome } from '#shared/model/problem'
import type { Step } from '../../engine/observer'
import { planThreads, type ThreadPlan } from './heaps'
import type { TaskInput, TaskName, TaskOutput } from './tasks'

export interface TaskRequest {
  name: TaskName
  input: unknown
  progressPort?: MessagePort
}

type Preparation = TaskName & `prepare${string}`

interface PoolOptions {
  tasksAThread?: number
  /** What the threads' heaps may take together, where there is such a limit. */
  sharedHeapMb?: number
}

/** Worker threads that start when they are first needed. */
export class WorkerPool {
  private threads: Piscina<TaskRequest, Outcome<unknown>> | undefined
  private underWay = 0
  private plan: ThreadPlan
  private readonly tasksAThread: number
  private readonly sharedHeapMb: number | undefined

  constructor(
    private readonly workerFile: string,
    private readonly mostThreads: number,
    { tasksAThread = 1, sharedHeapMb }: PoolOptions = {},
  ) {
    this.tasksAThread = tasksAThread
    this.sharedHeapMb = sharedHeapMb
    this.plan = planThreads(mostThreads, sharedHeapMb)
  }

  get size(): number {
    return this.plan.threads
  }

  /** Between tasks: goes on with as many threads as can have this much heap each, or without it, with all. */
  makeRoom(heapMb?: number): void {
    const plan = planThreads(this.mostThreads, this.sharedHeapMb, heapMb)
    if (plan.threads !== this.size) void this.close()
    this.plan = plan
  }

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
      resourceLimits: this.plan.limits,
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
          hint: 'For a story, set a lower limit on states. The command, and the window in a browser, may use more memory than the desktop window.',
        }
      : {
          code: 'worker-died',
          message: `A worker thread stopped before it had finished (${error.message}).`,
          hint: 'Nothing of this run was stored. Try it again.',
        },
  )
}
