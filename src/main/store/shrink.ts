import { setImmediate as breathe } from 'node:timers/promises'
import type { Database } from './sqlite'

/** A few megabytes. */
const PAGES_AT_ONCE = 256
const INCREMENTAL = 2

/** Lets the file shrink. It takes effect at once in a new store, and in any other when that is rebuilt. */
export function allowShrinking(db: Database): void {
  db.pragma(`auto_vacuum = ${INCREMENTAL}`)
}

export function sizeOfStore(db: Database): number {
  const size = db.prepare<[], number>(
    'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size',
  )
  return size.pluck().get()!
}

/** Whether `shrink` would do enough to be worth a wait at the start. */
export function hasSpaceToGiveBack(db: Database): boolean {
  return !canShrink(db) || freePages(db) >= PAGES_AT_ONCE
}

/** Gives the store's unused pages back to the system. */
export async function shrink(db: Database, signal?: AbortSignal): Promise<void> {
  // An older Playgauge made it.
  if (!canShrink(db)) rebuild(db)
  for (let slices = Math.ceil(freePages(db) / PAGES_AT_ONCE); slices > 0; slices--) {
    // It frees one page for each step, and only `exec` takes them all.
    db.exec(`PRAGMA incremental_vacuum(${PAGES_AT_ONCE})`)
    await breathe(undefined, { signal })
  }
  emptyLog(db)
}

/**
 * Writes the whole file afresh, which takes as long as copying it. Nothing less removes every trace of an erased row:
 * `secure_delete` misses the copies that stay behind in a page when rows are moved out of it.
 */
export function rebuild(db: Database): void {
  allowShrinking(db)
  db.exec('VACUUM')
  emptyLog(db)
}

function emptyLog(db: Database): void {
  db.pragma('wal_checkpoint(TRUNCATE)')
}

function canShrink(db: Database): boolean {
  return db.pragma('auto_vacuum', { simple: true }) === INCREMENTAL
}

function freePages(db: Database): number {
  return db.pragma('freelist_count', { simple: true }) as number
}
