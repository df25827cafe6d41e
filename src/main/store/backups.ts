import { readdirSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Database } from './sqlite'

export interface Backup {
  path: string
  bytes: number
  madeAt: Date
}

/** A copy of the store as an older Playgauge left it, beside the store. */
export function backUp(db: Database, format: number): void {
  // One that is there already was left by an attempt that did not finish.
  removeBackup(db, format)
  db.prepare('VACUUM INTO ?').run(backupPath(db, format))
}

export function removeBackup(db: Database, format: number): void {
  for (const suffix of ['', '-journal']) rmSync(backupPath(db, format) + suffix, { force: true })
}

function backupPath(db: Database, format: number): string {
  return `${db.name}.format-${format}.backup`
}

export function listBackups(storeFile: string): Backup[] {
  const folder = dirname(storeFile)
  return namesIn(folder)
    .filter((name) => /^(.*)\.format-\d+\.backup$/.exec(name)?.[1] === basename(storeFile))
    .flatMap((name) => {
      const path = join(folder, name)
      const stats = statSync(path, { throwIfNoEntry: false })
      return stats?.isFile() ? { path, bytes: stats.size, madeAt: stats.mtime } : []
    })
}

export function eraseBackups(storeFile: string, madeBefore: Date): void {
  for (const { path, madeAt } of listBackups(storeFile)) {
    try {
      if (madeAt < madeBefore) rmSync(path)
    } catch {
      // One that is locked or another user's must not keep the store from opening. It is still listed.
    }
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    // A folder may let its files be used without letting them be listed.
    return []
  }
}
