import { setImmediate as breathe } from 'node:timers/promises'
import { eraseBackups } from './backups'
import { KEPT_FOR_MS, TABLE_OF } from './deletion'
import { replacePlays } from './recordings'
import { rebuild, shrink } from './shrink'
import { write, type Database } from './sqlite'

const LARGE_RUN_BYTES = 100_000

/** What has been kept for as long as was promised. */
export function eraseExpired(db: Database, now = Date.now()): Promise<void> {
  return eraseDeleted(db, new Date(now - KEPT_FOR_MS))
}

/** Removes what was deleted by then from the file, with everything under it, and the backups made by then. */
export async function eraseDeleted(db: Database, by: Date, signal?: AbortSignal): Promise<void> {
  const time = { by: by.toISOString() }
  const due = Object.values(TABLE_OF).filter((table) =>
    db.prepare(`SELECT 1 FROM ${table} WHERE deleted_at <= :by`).get(time),
  )
  eraseBackups(db.name, by)
  if (due.length === 0) return
  // Many plays would make the transaction below a long one.
  for (const id of listLargeRuns(db, time)) {
    await breathe(undefined, { signal })
    await replacePlays(db, id, null, signal)
  }
  write(db, () => {
    for (const table of due) db.prepare(`DELETE FROM ${table} WHERE deleted_at <= :by`).run(time)
    db.exec(`
        DELETE FROM specs WHERE id NOT IN (SELECT spec_id FROM versions);
        DELETE FROM blobs WHERE hash NOT IN (SELECT blob_hash FROM version_files);
        DELETE FROM allowed_commands WHERE NOT EXISTS (SELECT 1 FROM versions WHERE place IN (path, hash))
          AND place NOT IN (SELECT path FROM disk_files)`)
  })
  // First, so that a full disk gets the room that rebuilding needs.
  await shrink(db)
  rebuild(db)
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
