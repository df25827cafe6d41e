import type { WorkbenchEvent } from '#shared/api/events'
import type { GameInfo } from '#shared/model/library'
import type { Recent } from '#shared/model/recent'
import type { Database } from '../store/sqlite'
import type { JobQueue } from './job-queue'
import type { ScriptPool } from './script/pool'
import type { Chore } from './space/chores'
import type { WorkerPool } from './workers/pool'

/**
 * Where a run that is not brief is analysed: on a worker, on the workbench's own thread, or nowhere. One that is
 * refused fails with the code `not-brief` before it has played anything.
 */
export type LongWork = 'apart' | 'here' | 'refused'

/** What every method works with. */
export interface Context {
  db: Database
  /** As the user knows it. If it is read-only, `db` is a copy of it. */
  storeFile: string
  jobs: JobQueue
  /** For the job under way, and nothing else: cancelling it ends whatever these threads are doing. */
  jobPool: WorkerPool
  /** For the parts of that job that read a spec or analyse it, since it has a large heap. In Node, `jobPool` itself. */
  leadPool: WorkerPool
  /** For short work that must not wait for a run, such as a replay or a comparison. */
  quickPool: WorkerPool
  /** The same two, for scripts. */
  scriptJobPool: ScriptPool
  scriptQuickPool: ScriptPool
  longWork: LongWork
  doChore(chore: Chore, signal?: AbortSignal): Promise<void>
  /** By the hash of a version's files. */
  games: Recent<GameInfo>
  examplesDirectory: string
  /** Whether a save of the file at this path would be noticed. */
  isWatching(path: string): boolean
  emit(event: WorkbenchEvent): void
  /** Told of a run just before its commit, since a thread that is stopped during that never learns how it went. */
  onCommitting?: (runId: string) => void
}
