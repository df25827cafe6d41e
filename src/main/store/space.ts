import type { SpecSpace, StoreSpace } from '#shared/model/store-space'
import { listBackups } from './backups'
import { sizeOfStore } from './shrink'
import { listSpecs } from './specs'
import type { Database } from './sqlite'

export interface OldRun {
  id: string
  specId: number
  versionId: number
  /** Of its plays. */
  bytes: number
}

const RESULT_BYTES = ['settings', 'checks', 'findings', 'figures', 'result']
  .map((column) => `octet_length(${column})`)
  .concat('(SELECT total(length(packed)) FROM result_lists WHERE result_lists.run_serial = serial)')
  .join(' + ')

/** Those that have plays, but for each spec's pinned run and the newest of each kind in the version last opened. */
export function listOldRuns(db: Database, specId?: number): OldRun[] {
  return db
    .prepare<[object], OldRun>(
      `SELECT run.id, spec_id AS specId, version_id AS versionId, bytes
       FROM live_runs AS run JOIN recordings ON recordings.id = recording_id JOIN specs ON specs.id = spec_id
       WHERE bytes > 0 AND spec_id = coalesce(:specId, spec_id) AND run.id IS NOT baseline_run_id
         AND (EXISTS (SELECT 1 FROM versions WHERE spec_id = run.spec_id AND opened > run.opened AND deleted_at IS NULL)
           OR EXISTS (SELECT 1 FROM runs WHERE version_id = run.version_id AND deleted_at IS NULL
             AND serial > run.serial AND kind = run.kind))
       ORDER BY version_id`,
    )
    .all({ specId: specId ?? null })
}

export function measureSpace(db: Database, file: string): StoreSpace {
  const oldPlays = new Map<number, number>()
  for (const { specId, bytes } of listOldRuns(db)) oldPlays.set(specId, (oldPlays.get(specId) ?? 0) + bytes)
  const measure = db.prepare<[object], Omit<SpecSpace, 'id' | 'name' | 'bytes' | 'oldPlayBytes'>>(
    `SELECT count(*) AS runs, total(${RESULT_BYTES}) AS resultBytes, total(bytes) AS playBytes,
       (SELECT count(*) FROM live_versions WHERE spec_id = :id) AS versions,
       (SELECT total(length(bytes)) FROM blobs WHERE hash IN
         (SELECT blob_hash FROM version_files JOIN live_versions ON id = version_id WHERE spec_id = :id)) AS fileBytes
     FROM live_runs JOIN results ON run_serial = serial JOIN recordings ON recordings.id = recording_id
     WHERE spec_id = :id`,
  )
  const specs = listSpecs(db).map(({ id, name }): SpecSpace => {
    const parts = measure.get({ id })!
    const bytes = parts.fileBytes + parts.resultBytes + parts.playBytes
    return { id, name, ...parts, bytes, oldPlayBytes: oldPlays.get(id) ?? 0 }
  })
  const numberOf = (sql: string): number => db.prepare<[], number>(sql).pluck().get()!
  return {
    file,
    bytes: sizeOfStore(db),
    specs: specs.sort((a, b) => b.bytes - a.bytes),
    deletedBytes: numberOf(
      `SELECT total(${RESULT_BYTES} + bytes) + (SELECT total(length(bytes)) FROM blobs WHERE hash NOT IN
         (SELECT blob_hash FROM version_files JOIN live_versions ON id = version_id))
       FROM runs JOIN results ON run_serial = serial JOIN recordings ON recordings.id = recording_id
       WHERE serial NOT IN (SELECT serial FROM live_runs)`,
    ),
    backupBytes: listBackups(file).reduce((sum, { bytes }) => sum + bytes, 0),
  }
}
