import type { Job } from '#shared/api/events'
import { ProblemError } from '#shared/model/problem'
import type { Step } from '../engine/observer'

export interface JobControl {
  signal: AbortSignal
  report: (step: Step) => void
}

interface QueuedJob extends Job {
  abort: AbortController
}

const REPORT_EVERY_MS = 80
/** A long curve is slow to gather and send, so the wait after a report is at least this many times its cost. */
const WAIT_PER_COST = 20
/** An estimate from less than this is mostly start-up. */
const ESTIMATE_AFTER_MS = 500

export function cancellation(): ProblemError {
  return new ProblemError({ code: 'cancelled', message: 'The run was cancelled.' })
}

/** Passes on the first step of each phase, and of the others no more than anyone could watch. */
export function paced(show: JobControl['report']): JobControl['report'] {
  let last: { phase: string; dueAt: number } | undefined
  return (step) => {
    const now = performance.now()
    if (step.phase === last?.phase && now < last.dueAt) return
    show(step)
    const wait = Math.max(REPORT_EVERY_MS, WAIT_PER_COST * (performance.now() - now))
    last = { phase: step.phase, dueAt: now + wait }
  }
}

/** One job at a time, in order: each has all the workers, and its time left means something. */
export class JobQueue {
  private readonly queue: QueuedJob[] = []
  private lastTurn: Promise<unknown> = Promise.resolve()
  private nextId = 1

  constructor(
    private readonly onChange: (jobs: Job[]) => void,
    /** Ends the work that a cancelled or failed job has left on other threads. */
    private readonly stopWork: () => void,
  ) {}

  list(): Job[] {
    return this.queue.map(({ id, title, progress }) => ({ id, title, progress }))
  }

  run<T>(title: string, work: (control: JobControl) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const abort = new AbortController()
    signal?.addEventListener('abort', () => abort.abort())
    const job: QueuedJob = { id: this.nextId++, title, progress: null, abort }
    this.queue.push(job)
    this.onChange(this.list())
    const turn = this.lastTurn.then(() => this.perform(job, work))
    this.lastTurn = turn.catch(() => undefined)
    return new Promise<T>((resolve, reject) => {
      turn.then(resolve, reject)
      abort.signal.addEventListener('abort', () => {
        if (job.progress) return
        this.remove(job)
        reject(cancellation())
      })
    })
  }

  cancel(id: number): void {
    this.queue.find((job) => job.id === id)?.abort.abort()
  }

  async cancelAll(): Promise<void> {
    for (const { abort } of [...this.queue]) abort.abort()
    await this.lastTurn
  }

  private async perform<T>(job: QueuedJob, work: (control: JobControl) => Promise<T>): Promise<T> {
    const { signal } = job.abort
    if (signal.aborted) throw cancellation()
    const report = this.reporterFor(job)
    signal.addEventListener('abort', this.stopWork)
    report({ phase: 'Reading', done: 0, total: 1 })
    try {
      return await work({ signal, report })
    } catch (error) {
      this.stopWork()
      throw job.abort.signal.aborted ? cancellation() : error
    } finally {
      signal.removeEventListener('abort', this.stopWork)
      this.remove(job)
    }
  }

  private reporterFor(job: QueuedJob): JobControl['report'] {
    let phaseStartedAt = 0
    return paced(({ phase, done, total, curve }) => {
      const now = performance.now()
      if (phase !== job.progress?.phase) phaseStartedAt = now
      const share = total > 0 ? Math.min(1, done / total) : 0
      const spent = now - phaseStartedAt
      const secondsLeft =
        share > 0 && spent > ESTIMATE_AFTER_MS ? Math.ceil((spent / share - spent) / 1000) : null
      job.progress = { phase, permille: Math.floor(1000 * share), secondsLeft, curve: curve?.() }
      this.onChange(this.list())
    })
  }

  private remove(job: QueuedJob): void {
    const at = this.queue.indexOf(job)
    if (at < 0) return
    this.queue.splice(at, 1)
    this.onChange(this.list())
  }
}
