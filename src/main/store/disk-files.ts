import { existsSync } from 'node:fs'
import type { FileState } from '#shared/model/library'
import type { Problems } from '#shared/model/problem'
import type { Snapshot } from '#shared/model/spec-file'
import { parseStored } from './checksums'
import type { Database } from './sqlite'

/** How one of the user's files is read. */
export interface FileReading {
  path: string
  entry: string
  encoding: string | null
}

export interface DiskFile extends FileReading {
  specId: number
  /** The files that were read when it last ran, relative to its folder. */
  parts: string[]
  hash: string | null
  state: FileState
}

interface Row extends Omit<DiskFile, 'parts' | 'state'> {
  parts: string
  problems: string | null
  isMissing: number
  versionId: number | null
  number: number
}

/** The version is looked up by hash, so that no deletion, restoring or import can leave the answer behind. */
const SELECT_FILES = `
  SELECT file.path, file.entry, file.encoding, file.spec_id AS specId, parts, file.hash, problems,
    is_missing AS isMissing, version.id AS versionId, version.number
  FROM disk_files AS file LEFT JOIN versions AS version ON version.id = (
    SELECT id FROM live_versions WHERE spec_id = file.spec_id AND hash = file.hash ORDER BY opened DESC LIMIT 1
  )
  WHERE EXISTS (SELECT 1 FROM live_versions WHERE spec_id = file.spec_id)`

/** Of one spec or of all, the most recently opened first. */
export function listDiskFiles(db: Database, specId?: number): DiskFile[] {
  const filter = specId === undefined ? '' : 'AND file.spec_id = :specId'
  return db
    .prepare<[object], Row>(`${SELECT_FILES} ${filter} ORDER BY file.opened DESC`)
    .all({ specId })
    .map(fileOf)
}

export function findDiskFile(db: Database, path: string): DiskFile | undefined {
  const row = db.prepare<[string], Row>(`${SELECT_FILES} AND file.path = ?`).get(path)
  return row && fileOf(row)
}

/** The file at `path` has been read, and holds this version. Call it once the version is marked as opened. */
export function noteOpened(db: Database, path: string, versionId: number, { files }: Snapshot): void {
  const isNew = findDiskFile(db, path) === undefined
  db.prepare(
    `INSERT OR REPLACE INTO disk_files (path, spec_id, entry, encoding, parts, hash, opened)
     SELECT ?, spec_id, entry, encoding, ?, hash, opened FROM versions WHERE id = ?`,
  ).run(path, JSON.stringify(files.map((file) => file.path).sort()), versionId)
  if (!isNew) return
  // A spec that turns up in a new place has been moved there from wherever it no longer is.
  for (const other of listDiskFiles(db, findDiskFile(db, path)!.specId))
    if (other.path !== path && !existsSync(other.path)) forgetDiskFile(db, other.path)
}

export function noteChanged(db: Database, path: string): void {
  db.prepare('UPDATE disk_files SET hash = NULL, problems = NULL, is_missing = 0 WHERE path = ?').run(path)
}

/** Says whether that concerns the library: a failure to read the file in some other way does not. */
export function noteFailed(
  db: Database,
  { path, entry, encoding }: FileReading,
  problems: Problems,
): boolean {
  const update = db.prepare(
    'UPDATE disk_files SET hash = NULL, problems = ?, is_missing = ? WHERE path = ? AND entry = ? AND encoding IS ?',
  )
  return update.run(JSON.stringify(problems), Number(!existsSync(path)), path, entry, encoding).changes > 0
}

export function forgetDiskFile(db: Database, path: string): void {
  db.prepare('DELETE FROM disk_files WHERE path = ?').run(path)
}

function fileOf(row: Row): DiskFile {
  const { path, entry, encoding, specId, hash } = row
  return {
    path,
    entry,
    encoding,
    specId,
    hash,
    parts: parseStored('the list of your files', row.parts) as string[],
    state: stateOf(row),
  }
}

function stateOf({ hash, problems, isMissing, versionId, number }: Row): FileState {
  if (isMissing) return { is: 'missing' }
  if (problems !== null)
    return { is: 'broken', problems: parseStored('the list of your files', problems) as Problems }
  if (hash === null) return { is: 'changed' }
  return versionId === null ? { is: 'deleted' } : { is: 'version', version: { id: versionId, number } }
}
