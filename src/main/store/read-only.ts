import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  createReadStream,
  createWriteStream,
  existsSync,
  mkdtempSync,
  rmSync,
  statSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { MEGABYTE } from '#shared/model/bytes'
import { upgrade } from './migrate'
import { refreshSentences } from './runs'
import type { Database } from './sqlite'
import { storeProblem } from './store-problems'

const WRITE_BITS = 0o222
const MOST_COPIES = 5

/** SQLite's log is beside the store, so even reading one needs a folder that can be written to. */
export function isReadOnly(file: string): boolean {
  return (
    statSync(file, { throwIfNoEntry: false })?.isFile() === true && ![file, dirname(file)].every(isWritable)
  )
}

/** The files of the log get the store's mode as they are made, and older releases left them behind when it was read-only. */
export function unlockLog(file: string): void {
  for (const path of [`${file}-wal`, `${file}-shm`]) {
    try {
      if (existsSync(path) && !isWritable(path)) chmodSync(path, statSync(file).mode)
    } catch {
      // It is gone, or another user's. In that case SQLite refuses to write, and that is explained.
    }
  }
}

/**
 * Opens a private copy that refuses changes. The store gets no file beside it, and one of an older format can be read.
 * Where the system allows, the copy loses its name at once, so that it goes with the process however that ends.
 */
export async function openCopy(
  file: string,
  open: (copy: string) => Database,
  signal: AbortSignal | undefined,
): Promise<Database> {
  const folder = mkdtempSync(join(tmpdir(), 'playgauge-store-'))
  const removeCopy = (): void => rmSync(folder, { recursive: true, force: true })
  let db: Database | undefined
  try {
    const copy = join(folder, 'store.db')
    await copyStore(file, copy, signal)
    db = open(copy)
    db.pragma('synchronous = OFF')
    db.pragma('journal_mode = MEMORY')
    // Now, since a thread that is stopped while it upgrades gets no further.
    if (process.platform !== 'win32') removeCopy()
    upgrade(db, file)
    refreshSentences(db)
    db.pragma('query_only = ON')
    return db
  } catch (error) {
    db?.close()
    throw error
  } finally {
    if (process.platform !== 'win32') removeCopy()
    else
      process.once('exit', () => {
        db?.close()
        removeCopy()
      })
  }
}

/** For a change that is not to the store's tables alone, which refuse it by themselves. */
export function requireWritable(db: Database, file: string): void {
  if (isCopy(db)) throw storeProblem('unwritable', file)
}

/** For what is worked out from the store and can be again, which the copy of a read-only store may hold too. */
export function evenIfReadOnly<T>(db: Database, work: () => T): T {
  if (!isCopy(db)) return work()
  db.pragma('query_only = OFF')
  try {
    return work()
  } finally {
    db.pragma('query_only = ON')
  }
}

function isCopy(db: Database): boolean {
  return db.pragma('query_only', { simple: true }) === 1
}

/** Its owner may be using it. The copy is sound if nothing was moved from the log into the store meanwhile. */
async function copyStore(file: string, copy: string, signal: AbortSignal | undefined): Promise<void> {
  for (let tries = 0; tries < MOST_COPIES; tries++) {
    const changedAt = statSync(file).mtimeMs
    for (const suffix of ['', '-wal']) {
      rmSync(copy + suffix, { force: true })
      try {
        await copyInterruptibly(file + suffix, copy + suffix, signal)
        chmodSync(copy + suffix, 0o600)
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException
        if (code !== 'ENOENT') throw storeProblem(code === 'ENOSPC' ? 'noRoomForCopy' : 'unreadable', file)
      }
    }
    if (statSync(file).mtimeMs === changedAt) return
  }
  throw storeProblem('busy', file)
}

async function copyInterruptibly(file: string, copy: string, signal: AbortSignal | undefined): Promise<void> {
  try {
    // A clone takes no time, where the disk can make one.
    copyFileSync(file, copy, constants.COPYFILE_FICLONE_FORCE)
  } catch {
    accessSync(file, constants.R_OK)
    await pipeline(createReadStream(file, { highWaterMark: MEGABYTE }), createWriteStream(copy), { signal })
  }
}

/** A mode that lets nobody write is obeyed by an administrator too. */
function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK)
    // Windows marks ordinary folders read-only, to no effect.
    return process.platform === 'win32' || (statSync(path).mode & WRITE_BITS) !== 0
  } catch {
    return false
  }
}
