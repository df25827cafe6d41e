/**
 * A large file is written under another name and then renamed. If its writer is killed, nothing at that place would
 * ever remove it, so each has a note in a folder beside the store, named by the writer's process id.
 */
import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { isAlive } from '../store/processes'

export function partFileOf(path: string, pid = process.pid): string {
  return `${path}.${pid}.part`
}

/** For as long as `work` takes, the part file of `path` is one that a later start would remove. */
export async function withPartNoted(
  storeFile: string,
  path: string,
  work: () => Promise<void>,
): Promise<void> {
  const folder = notesFolder(storeFile)
  ifPossible(() => {
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, String(process.pid)), resolve(path))
  })
  try {
    await work()
  } finally {
    removeOwnPart(storeFile)
  }
}

export function removeOwnPart(storeFile: string): void {
  ifPossible(() => removePart(notesFolder(storeFile), process.pid))
}

export function removeAbandonedParts(storeFile: string): void {
  const folder = notesFolder(storeFile)
  ifPossible(() => {
    for (const pid of readdirSync(folder).map(Number))
      if (!isAlive(pid)) ifPossible(() => removePart(folder, pid))
  })
}

function removePart(folder: string, pid: number): void {
  const note = join(folder, String(pid))
  rmSync(partFileOf(readFileSync(note, 'utf8'), pid), { force: true })
  rmSync(note)
  // Fails while it holds another note.
  rmdirSync(folder)
}

function notesFolder(storeFile: string): string {
  return `${storeFile}-exports`
}

/** Tidying must not stop the work, as it would beside a read-only store. */
function ifPossible(work: () => void): void {
  try {
    work()
  } catch {
    // A note that is left is tried again at the next start.
  }
}
