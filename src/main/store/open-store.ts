import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { MEGABYTE } from '#shared/model/bytes'
import { removeBackup } from './backups'
import { eraseExpired, hasExpired } from './erasing'
import { checkFormat, migrate, MIGRATIONS } from './migrate'
import { isReadOnly, openCopy, unlockLog } from './read-only'
import { listAbandonedRecordings, sweepAbandonedRecordings } from './recordings'
import { hasStaleSentences, refreshSentences } from './runs'
import { allowShrinking, hasSpaceToGiveBack, shrink, sizeOfStore } from './shrink'
import { BUSY_TIMEOUT_MS, loadSqlite, retryWhileBusy, type Database } from './sqlite'
import { explainStoreError, sqliteCodeOf, storeProblem } from './store-problems'

/** To upgrade or tidy a smaller store takes a moment at most. */
const LARGE_BYTES = 8 * MEGABYTE

interface OpenOptions {
  signal?: AbortSignal
  /** Has another process open the store, and so do its upgrading and tidying, which only then can be interrupted. */
  openApart?: () => Promise<void>
}

export async function openStore(file: string, { signal, openApart }: OpenOptions = {}): Promise<Database> {
  const Sqlite = await loadSqlite()
  try {
    mkdirSync(dirname(file), { recursive: true })
  } catch {
    throw storeProblem('unwritable', file)
  }
  let db: Database | undefined
  try {
    if (isReadOnly(file)) return await openCopy(file, (copy) => new Sqlite(copy), signal)
    unlockLog(file)
    db = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS })
    const format = checkFormat(db, file)
    // Most of a store is plays, which larger pages take in fewer writes. It only affects a new one.
    db.pragma('page_size = 16384')
    // In KiB. Set after the page size, or SQLite keeps as many of the larger pages as it would of the small.
    db.pragma('cache_size = -8192')
    // On macOS a plain sync leaves the data in the drive's own cache. This covers checkpoints too.
    db.pragma('fullfsync = ON')
    if (format === 0) allowShrinking(db)
    await useWriteAheadLog(db, signal)
    db.pragma('synchronous = FULL')
    db.pragma('secure_delete = ON')
    // 4 MB. The commit that passes this waits for all of it to be copied and synced, and so does the window.
    db.pragma('wal_autocheckpoint = 256')
    if (openApart && hasLongUpkeep(db, format)) await leaveUpkeepTo(openApart, db, format, signal)
    migrate(db)
    await tidy(db)
    return db
  } catch (error) {
    db?.close()
    throw explainStoreError(error, file)
  }
}

/** SQLite does not wait for the lock that this needs, and two processes may create a store at once. */
function useWriteAheadLog(db: Database, signal: AbortSignal | undefined): Promise<void> {
  return retryWhileBusy(() => db.pragma('journal_mode = WAL'), signal)
}

function hasLongUpkeep(db: Database, format: number): boolean {
  return (
    sizeOfStore(db) >= LARGE_BYTES &&
    (format < MIGRATIONS.length ||
      hasStaleSentences(db) ||
      listAbandonedRecordings(db).length > 0 ||
      hasExpired(db) ||
      hasSpaceToGiveBack(db))
  )
}

async function leaveUpkeepTo(
  openApart: () => Promise<void>,
  db: Database,
  format: number,
  signal: AbortSignal | undefined,
): Promise<void> {
  // Whatever stopped that process is met again here, and told then.
  await openApart().catch(() => undefined)
  if (!signal?.aborted) return
  // It may be half written, and nothing has been changed that it would undo.
  if (checkFormat(db, db.name) === format) removeBackup(db, format)
  signal.throwIfAborted()
}

async function tidy(db: Database): Promise<void> {
  try {
    refreshSentences(db)
    await sweepAbandonedRecordings(db)
    await eraseExpired(db)
    if (hasSpaceToGiveBack(db)) await shrink(db)
  } catch (error) {
    // On a full disk, or while another process is at it, the user must still get at their runs. Tidying can wait for the next start.
    if (!['SQLITE_FULL', 'SQLITE_IOERR', 'SQLITE_BUSY'].includes(sqliteCodeOf(error) ?? '')) throw error
  }
}
