import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { eraseExpired } from './erasing'
import { checkFormat, migrate } from './migrate'
import { isReadOnly, openCopy, unlockLog } from './read-only'
import { sweepAbandonedRecordings } from './recordings'
import { refreshSentences } from './runs'
import { allowShrinking, hasSpaceToGiveBack, shrink } from './shrink'
import { loadSqlite, type Database } from './sqlite'
import { explainStoreError, sqliteCodeOf, storeProblem } from './store-problems'

const BUSY_TIMEOUT_MS = 20_000
const RETRY_MS = 20

export async function openStore(file: string): Promise<Database> {
  const Sqlite = await loadSqlite()
  try {
    mkdirSync(dirname(file), { recursive: true })
  } catch {
    throw storeProblem('unwritable', file)
  }
  let db: Database | undefined
  try {
    if (isReadOnly(file)) return openCopy(file, (copy) => new Sqlite(copy))
    unlockLog(file)
    db = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS })
    const isNew = checkFormat(db, file) === 0
    // Most of a store is plays, which larger pages take in fewer writes. It only affects a new one.
    db.pragma('page_size = 16384')
    // In KiB. Set after the page size, or SQLite keeps as many of the larger pages as it would of the small.
    db.pragma('cache_size = -8192')
    // On macOS a plain sync leaves the data in the drive's own cache. This covers checkpoints too.
    db.pragma('fullfsync = ON')
    if (isNew) allowShrinking(db)
    await useWriteAheadLog(db)
    db.pragma('synchronous = FULL')
    db.pragma('secure_delete = ON')
    migrate(db)
    await tidy(db)
    return db
  } catch (error) {
    db?.close()
    throw explainStoreError(error, file)
  }
}

/** SQLite does not wait for the lock that this needs, and two processes may create a store at once. */
async function useWriteAheadLog(db: Database): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      db.pragma('journal_mode = WAL')
      return
    } catch (error) {
      if (sqliteCodeOf(error) !== 'SQLITE_BUSY' || waited >= BUSY_TIMEOUT_MS) throw error
      await sleep(RETRY_MS)
    }
  }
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
