import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { purgeOldDeletions } from './deletion'
import { checkFormat, migrate } from './migrate'
import { sweepAbandonedRecordings } from './recordings'
import { refreshSentences } from './runs'
import { loadSqlite, type Database } from './sqlite'
import { explainStoreError, sqliteCodeOf, unwritableStore } from './store-problems'

const BUSY_TIMEOUT_MS = 20_000
const RETRY_MS = 20

export async function openStore(file: string): Promise<Database> {
  const Sqlite = await loadSqlite()
  try {
    mkdirSync(dirname(file), { recursive: true })
  } catch {
    throw unwritableStore(file)
  }
  let db: Database | undefined
  try {
    db = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS })
    checkFormat(db)
    // Most of a store is plays, which larger pages take in fewer writes. It only affects a new one.
    db.pragma('page_size = 16384')
    // In KiB. Set after the page size, or SQLite keeps as many of the larger pages as it would of the small.
    db.pragma('cache_size = -8192')
    await useWriteAheadLog(db)
    db.pragma('synchronous = FULL')
    migrate(db)
    tidy(db)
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

function tidy(db: Database): void {
  try {
    sweepAbandonedRecordings(db)
    purgeOldDeletions(db)
    refreshSentences(db)
  } catch (error) {
    // On a full disk the user must still get at their runs. Tidying can wait for the next start.
    if (!['SQLITE_FULL', 'SQLITE_IOERR'].includes(sqliteCodeOf(error) ?? '')) throw error
  }
}
