import { eraseBackups } from './backups'
import { KEPT_FOR_MS, TABLE_OF } from './deletion'
import { replacePlays } from './recordings'
import { rebuild, shrink } from './shrink'
import { write, type Database } from './sqlite'

const LARGE_RUN_BYTES = 100_000
const LONG_AGO = new Date(0).toISOString()

/** What has been kept for as long as was promised. */
export function eraseExpired(db: Database, now = Date.now()): Promise<void> {
  return eraseDeleted(db, new Date(now - KEPT_FOR_MS))
}

export function hasExpired(db: Database): boolean {
  return tablesWithDeleted(db, new Date(Date.now() - KEPT_FOR_MS)).length > 0
}

/** Removes what was deleted by then from the file, with everything under it, and the backups made by then. */
export async function eraseDeleted(db: Database, by: Date): Promise<void> {
  const time = { by: by.toISOString() }
  const due = tablesWithDeleted(db, by)
  eraseBackups(db.name, by)
  if (due.length === 0) return
  // Many plays would make the transaction below a long one.
  for (const id of listLargeRuns(db, time)) await replacePlays(db, id, null)
  const reminderId = write(db, () => {
    for (const table of due) db.prepare(`DELETE FROM ${table} WHERE deleted_at <= :by`).run(time)
    db.exec(`
        DELETE FROM specs WHERE id NOT IN (SELECT spec_id FROM versions);
        DELETE FROM blobs WHERE hash NOT IN (SELECT blob_hash FROM version_files);
        DELETE FROM allowed_commands WHERE NOT EXISTS (SELECT 1 FROM versions WHERE place IN (path, hash))
          AND place NOT IN (SELECT path FROM disk_files)`)
    // A spec that nobody sees, and that expired long ago. If the rest is interrupted, the next start does it for this.
    return db.prepare("INSERT INTO specs (kind, deleted_at) VALUES ('balance', ?)").run(LONG_AGO)
      .lastInsertRowid
  })
  // First, so that a full disk gets the room that rebuilding needs.
  await shrink(db)
  rebuild(db)
  db.prepare('DELETE FROM specs WHERE id = ?').run(reminderId)
}

function tablesWithDeleted(db: Database, by: Date): string[] {
  return Object.values(TABLE_OF).filter((table) =>
    db.prepare(`SELECT 1 FROM ${table} WHERE deleted_at <= ?`).get(by.toISOString()),
  )
}

function listLargeRuns(db: Database, time: { by: string }): string[] {
  return db
    .prepare<[object], string>(
      `SELECT runs.id FROM runs JOIN recordings ON recordings.id = recording_id
         JOIN versions ON versions.id = version_id JOIN specs ON specs.id = spec_id
       WHERE bytes > ${LARGE_RUN_BYTES} AND (runs.deleted_at <= :by OR versions.deleted_at <= :by OR specs.deleted_at <= :by)`,
    )
    .pluck()
    .all(time)
}
