import { createHash } from 'node:crypto'
import type { SpecKind, VersionEntry } from '#shared/model/library'
import { ProblemError } from '#shared/model/problem'
import type { Snapshot, SpecFile } from '#shared/model/spec-file'
import { noteOpened } from './disk-files'
import { IS_FOLLOW_UP } from './run-entries'
import { addSpec, findSpecId, getSpec, notInLibrary, type SpecIdentity } from './specs'
import { write, type Database } from './sqlite'
import { StoreDamage } from './store-problems'

export interface NewVersion extends SpecIdentity {
  snapshot: Snapshot
  hash: string
  /** The spec to join, in place of the one that its path or name points to. */
  specId?: number
  /** The files were read from `path` itself, and not from a stored copy. */
  isOnDisk: boolean
  /** The stored version that was edited to make this one. */
  parentId?: number
}

export interface VersionRecord extends Pick<
  VersionEntry,
  'hash' | 'number' | 'createdAt' | 'label' | 'note'
> {
  name: string
  snapshot: Snapshot
}

/** What the workbench needs of a version beyond what the window shows. */
export interface VersionDetails {
  kind: SpecKind
  name: string
  path: string | null
  encoding: string | null
  /** If it has never been on disk: the version that its edits began from. */
  baseId: number | null
}

const ENTRY_COLUMNS = 'id, spec_id AS specId, number, hash, entry, created_at AS createdAt, label, note'
const NEXT_OPENED = '(SELECT coalesce(max(opened), 0) + 1 FROM versions)'

/** Makes these files their spec's current version, adding the version and the spec if they are new. */
export function openVersion(db: Database, version: NewVersion): number {
  return write(db, () => {
    const specId = version.specId ?? findSpecId(db, version) ?? addSpec(db, version.kind)
    const { path, isOnDisk, snapshot } = version
    const knownId = findVersionId(db, specId, version.hash)
    if (knownId !== undefined) for (const { bytes } of snapshot.files) putBlob(db, bytes)
    const id = knownId ?? addNextVersion(db, specId, version)
    db.prepare('UPDATE versions SET path = coalesce(?, path) WHERE id = ?').run(path, id)
    markOpened(db, id)
    if (isOnDisk && path !== null) {
      setBase(db, id, null)
      noteOpened(db, path, id, snapshot)
    }
    return id
  })
}

function addNextVersion(db: Database, specId: number, version: NewVersion): number {
  const history = { number: nextNumber(db, specId), createdAt: new Date().toISOString(), label: '', note: '' }
  const id = addVersion(db, specId, { ...version, ...history })
  const { parentId } = version
  if (parentId !== undefined) setBase(db, id, versionDetails(db, parentId).baseId ?? parentId)
  return id
}

function setBase(db: Database, id: number, baseId: number | null): void {
  db.prepare('UPDATE versions SET base_id = ? WHERE id = ?').run(baseId, id)
}

export function markOpened(db: Database, id: number): void {
  db.prepare(`UPDATE versions SET opened = ${NEXT_OPENED} WHERE id = ?`).run(id)
}

export function nextNumber(db: Database, specId: number): number {
  const next = db.prepare<[number], number>(
    'SELECT coalesce(max(number), 0) + 1 FROM versions WHERE spec_id = ?',
  )
  return next.pluck().get(specId)!
}

export function addVersion(db: Database, specId: number, version: VersionRecord): number {
  const { hash, name, snapshot, number, createdAt, label, note } = version
  const { entry, encoding, files } = snapshot
  const id = db
    .prepare(
      `INSERT INTO versions (spec_id, number, hash, name, entry, encoding, opened, created_at, label, note)
       VALUES (:specId, :number, :hash, :name, :entry, :encoding, ${NEXT_OPENED}, :createdAt, :label, :note)`,
    )
    .run({ specId, number, hash, name, entry, encoding, createdAt, label, note }).lastInsertRowid
  for (const { path, bytes } of files) {
    const blobHash = putBlob(db, bytes)
    db.prepare('INSERT INTO version_files VALUES (?, ?, ?)').run(id, path, blobHash)
  }
  return Number(id)
}

/** Restoring can bring back a twin of a later version. The one last opened stays the files' version. */
export function findVersionId(db: Database, specId: number, hash: string): number | undefined {
  return db
    .prepare<[number, string], number>(
      'SELECT id FROM live_versions WHERE spec_id = ? AND hash = ? ORDER BY opened DESC',
    )
    .pluck()
    .get(specId, hash)
}

export function getVersion(db: Database, id: number): VersionEntry {
  const find = db.prepare<[number], VersionEntry>(`SELECT ${ENTRY_COLUMNS} FROM live_versions WHERE id = ?`)
  return find.get(id) ?? notInLibrary('version')
}

/** The newest first, or the most recently opened. */
export function listVersions(
  db: Database,
  specId: number,
  limit: number,
  order: 'number' | 'opened' = 'number',
): VersionEntry[] {
  return db
    .prepare<[number, number], VersionEntry>(
      `SELECT ${ENTRY_COLUMNS} FROM live_versions WHERE spec_id = ? ORDER BY ${order} DESC LIMIT ?`,
    )
    .all(specId, limit)
}

/** Those that have a run other than a follow-up, the oldest first. */
export function listVersionsWithOwnRuns(db: Database, specId: number): VersionEntry[] {
  return db
    .prepare<[number], VersionEntry>(
      `SELECT ${ENTRY_COLUMNS} FROM live_versions AS version WHERE spec_id = ?
         AND EXISTS (SELECT 1 FROM runs AS run WHERE version_id = version.id AND deleted_at IS NULL AND NOT ${IS_FOLLOW_UP})
       ORDER BY number`,
    )
    .all(specId)
}

export function versionDetails(db: Database, id: number): VersionDetails {
  return (
    db
      .prepare<[number], VersionDetails>(
        `SELECT kind, name, path, encoding,
          (SELECT id FROM live_versions WHERE id = version.base_id) AS baseId
         FROM live_versions AS version WHERE id = ?`,
      )
      .get(id) ?? notInLibrary('version')
  )
}

export function snapshotOf(db: Database, id: number): Snapshot {
  const { entry, number } = getVersion(db, id)
  const { name, encoding } = versionDetails(db, id)
  const files = db
    .prepare<[number], { path: string; hash: string; bytes: Uint8Array | null }>(
      `SELECT path, blob_hash AS hash, bytes FROM version_files LEFT JOIN blobs ON blobs.hash = blob_hash
       WHERE version_id = ? ORDER BY path`,
    )
    .all(id)
    .map(({ path, hash, bytes }): SpecFile => {
      if (bytes instanceof Uint8Array && blobHashOf(bytes) === hash) return { path, bytes }
      throw new StoreDamage(`the files of ${name} v${number}`)
    })
  return { entry, encoding, files }
}

/** A copy that has been damaged is mended, so opening a file again is all it takes. Gives its hash. */
function putBlob(db: Database, bytes: Uint8Array): string {
  const hash = blobHashOf(bytes)
  db.prepare(
    'INSERT INTO blobs VALUES (?, ?) ON CONFLICT DO UPDATE SET bytes = excluded.bytes WHERE bytes <> excluded.bytes',
  ).run(hash, bytes)
  return hash
}

function blobHashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex')
}

export function moveVersion(db: Database, id: number, toSpecId: number | null): void {
  write(db, () => {
    const { kind } = versionDetails(db, id)
    const { specId: fromSpecId, hash } = getVersion(db, id)
    if (toSpecId === fromSpecId) return
    if (toSpecId !== null && getSpec(db, toSpecId).kind !== kind) {
      throw new ProblemError({
        code: 'wrong-kind',
        message: 'A version can only join a spec of its own kind.',
      })
    }
    const specId = toSpecId ?? addSpec(db, kind)
    db.prepare('UPDATE versions SET spec_id = ?, number = ? WHERE id = ?').run(
      specId,
      nextNumber(db, specId),
      id,
    )
    // A file goes with the version that it holds, and with the last version of its spec.
    db.prepare(
      `UPDATE disk_files SET spec_id = :specId WHERE spec_id = :fromSpecId
         AND (hash = :hash OR NOT EXISTS (SELECT 1 FROM live_versions WHERE spec_id = :fromSpecId))`,
    ).run({ specId, fromSpecId, hash })
  })
}
