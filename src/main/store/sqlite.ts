import { setTimeout as sleep } from 'node:timers/promises'
import type BetterSqlite from 'better-sqlite3'
import { ProblemError } from '#shared/model/problem'
import { sqliteCodeOf } from './store-problems'

export type Database = BetterSqlite.Database

export const BUSY_TIMEOUT_MS = 20_000
const RETRY_MS = 20

/** Version 13 needs no rebuild for Electron or Node 22 and later, but crashes on Node 20. */
export async function loadSqlite(): Promise<typeof BetterSqlite> {
  const needsOlder = !Object.hasOwn(process.versions, 'electron') && parseInt(process.versions.node) < 22
  try {
    const Sqlite = (needsOlder ? await import('better-sqlite3-node20') : await import('better-sqlite3'))
      .default
    // Its native part is not loaded until a database is opened.
    new Sqlite(':memory:').close()
    return Sqlite
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new ProblemError({
      code: 'sqlite-missing',
      message: `SQLite, in which Playgauge keeps your runs, is not installed for Node ${process.versions.node} or could not be loaded${code ? ` (${code})` : ''}.`,
      hint: needsOlder
        ? 'Use Node 22.12 or later, for which it comes ready-built. Or install Playgauge again with this Node and with install scripts allowed: that takes access to GitHub, or else Python and a C++ compiler.'
        : 'Install Playgauge again. In a checkout, run `npm ci`.',
    })
  }
}

/** Takes the write lock at the start: a transaction that upgrades to it later fails instead of waiting. */
export function write<T>(db: Database, work: () => T): T {
  return db.transaction(work).immediate()
}

/** Whether a write would have to wait for another process. */
export function isLocked(db: Database): boolean {
  try {
    tryToLock(db)
    return false
  } catch (error) {
    return sqliteCodeOf(error) === 'SQLITE_BUSY'
  }
}

/** SQLite's own wait for the lock would hold up the thread, which could then hear no cancel. */
export function untilUnlocked(db: Database, signal?: AbortSignal): Promise<void> {
  return retryWhileBusy(() => tryToLock(db), signal)
}

export async function retryWhileBusy(work: () => unknown, signal?: AbortSignal): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      work()
      return
    } catch (error) {
      if (sqliteCodeOf(error) !== 'SQLITE_BUSY' || waited >= BUSY_TIMEOUT_MS) throw error
      await sleep(RETRY_MS, undefined, { signal })
    }
  }
}

function tryToLock(db: Database): void {
  db.pragma('busy_timeout = 0')
  try {
    write(db, () => undefined)
  } finally {
    db.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`)
  }
}
