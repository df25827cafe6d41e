import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import type { Connection } from '#shared/api/connection'
import type { WorkbenchEvent } from '#shared/api/events'
import { Recent } from '#shared/model/recent'
import { runsWithUnknownOverrides } from '../store/overrides'
import type { Context, LongWork } from './context'
import { cancellation, JobQueue } from './job-queue'
import { removeAbandonedParts } from './part-files'
import type { Launcher } from './script/launch'
import { openPools, QUICK_THREADS } from './workers/open-pools'

export interface WorkbenchOptions extends Pick<Context, 'onCommitting'> {
  storeFile: string
  /** The folder that holds the built `out` and `resources`. */
  appRoot: string
  workers?: number
  /** A spec is about to be read, so a thread gets ready for that while this one loads the rest. */
  warm?: boolean
  /** By default it is done apart. */
  longWork?: LongWork
  /** Closes the workbench, also while it is being opened. */
  signal?: AbortSignal
  /** How processes are started, if not by forking Node. */
  launch?: Launcher
  /** For a window: files are watched, and it takes the paths to open from this list. */
  window?: { waitingPaths: string[] }
}

export interface Workbench extends Connection {
  close(): Promise<void>
}

/** More than this gain little, since one thread stores what they all play. */
const MOST_DEFAULT_WORKERS = 16
const GAMES_REMEMBERED = 32

export async function openWorkbench(options: WorkbenchOptions): Promise<Workbench> {
  const { storeFile, appRoot, workers = Math.min(availableParallelism(), MOST_DEFAULT_WORKERS) } = options
  const { signal, longWork = 'apart', onCommitting } = options
  const { leadPool, jobPool, quickPool } = openPools(join(appRoot, 'out/main/worker.cjs'), workers)
  if (options.warm) leadPool.prepare('prepareToRead')

  const { answerRequests } = await import('./requests')
  const { openStore } = await import('../store/open-store')
  const launch = options.launch ?? (await import('./script/fork-node')).forkNode
  const doChore: Context['doChore'] = async (chore, until) =>
    (await import('./space/chores')).doChore(launch, appRoot, chore, until)
  const openApart = (): Promise<void> => doChore({ file: storeFile }, signal)
  const db = await openStore(storeFile, { signal, openApart }).catch(async (error: unknown) => {
    await leadPool.close()
    throw signal?.aborted ? cancellation() : error
  })

  removeAbandonedParts(storeFile)

  const { ScriptPool } = await import('./script/pool')
  const scriptFile = join(appRoot, 'out/main/script-process.cjs')
  const scriptJobPool = new ScriptPool(launch, scriptFile, workers)
  const scriptQuickPool = new ScriptPool(launch, scriptFile, QUICK_THREADS)

  const listeners = new Set<(event: WorkbenchEvent) => void>()
  const emit = (event: WorkbenchEvent): void => listeners.forEach((listener) => listener(event))
  const jobs = new JobQueue(
    (list) => emit({ type: 'jobs', jobs: list }),
    () => [leadPool, jobPool, scriptJobPool].forEach((pool) => pool.interrupt()),
  )
  const examplesDirectory = join(appRoot, 'resources/examples')
  const context: Context = {
    db,
    storeFile,
    jobs,
    leadPool,
    jobPool,
    quickPool,
    scriptJobPool,
    scriptQuickPool,
    longWork,
    doChore,
    games: new Recent(GAMES_REMEMBERED),
    examplesDirectory,
    isWatching: (path): boolean => watcher?.isWatching(path) ?? false,
    emit,
    onCommitting,
  }
  if (runsWithUnknownOverrides(db).length > 0)
    await (await import('./running/older-overrides')).workOutOverrides(context)
  const watcher = options.window && new (await import('./watching/watcher')).Watcher(context)
  listeners.add(({ type }) => type === 'library-changed' && watcher?.sync())

  let closing: Promise<void> | undefined
  async function close(): Promise<void> {
    listeners.clear()
    await Promise.all([watcher?.close(), jobs.cancelAll()])
    const threadsEnded = Promise.all(
      [leadPool, jobPool, quickPool, scriptJobPool, scriptQuickPool].map((pool) => pool.close()),
    )
    db.close()
    await threadsEnded
  }

  if (signal?.aborted) closing = close()
  signal?.addEventListener('abort', () => void (closing ??= close()))

  const answer = answerRequests(context, options.window?.waitingPaths ?? [])
  return {
    async request(name, input) {
      const outcome = closing ? undefined : await answer(name, input)
      // Closing ends the threads and the store under whatever is using them, which is no fault.
      return outcome && (outcome.ok || !closing) ? outcome : { ok: false, problems: cancellation().problems }
    },
    onEvent(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    close: () => (closing ??= close()),
  }
}
