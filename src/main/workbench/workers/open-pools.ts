import type { Context } from '../context'
import { ELECTRON_HEAPS_MB } from './heaps'
import { WorkerPool } from './pool'

/** A second task waits inside each thread, so that none idles while the main thread commits. */
const TASKS_A_JOB_THREAD = 2
/** The analysis of a game waits there for the replays of what it tracks. */
const TASKS_A_LEAD_THREAD = 2
export const QUICK_THREADS = 2

export function openPools(
  workerFile: string,
  workers: number,
): Pick<Context, 'leadPool' | 'jobPool' | 'quickPool'> {
  const heaps = Object.hasOwn(process.versions, 'electron') ? ELECTRON_HEAPS_MB : undefined
  const jobPool = new WorkerPool(workerFile, workers, {
    tasksAThread: TASKS_A_JOB_THREAD,
    sharedHeapMb: heaps?.job,
  })
  return {
    leadPool: heaps
      ? new WorkerPool(workerFile, 1, { tasksAThread: TASKS_A_LEAD_THREAD, sharedHeapMb: heaps.lead })
      : jobPool,
    jobPool,
    quickPool: new WorkerPool(workerFile, QUICK_THREADS, { sharedHeapMb: heaps?.quick }),
  }
}
