import { resolve } from 'node:path'
import type { Snapshot, SpecFile } from '#shared/model/spec-file'
import type { FileReading } from '../../store/disk-files'
import type { Database } from '../../store/sqlite'
import { getVersion, snapshotOf, versionDetails } from '../../store/versions'

/** Where a spec is read from, and where it belongs. */
export interface Origin {
  folder: { directory: string } | { files: SpecFile[] }
  entry: string
  encoding: string | null
  /** Of the entry, if it is the user's own file. It stays the same when that file's stored copy is read. */
  path: string | null
  /** The spec to join, in place of the one that its path or name points to. */
  specId?: number
  /** The stored version that the files are a copy of, with or without edits. */
  versionId?: number
  plan?: SpecFile
}

export function snapshotOrigin({ files, entry, encoding }: Snapshot): Origin {
  return { folder: { files }, entry, encoding, path: null }
}

export function fileOrigin({ path, entry, encoding }: FileReading): Origin {
  return { folder: { directory: directoryOf(path, entry) }, entry, encoding, path }
}

/** Whether it reads the user's own file as it is now. */
export function isOnDisk(origin: Origin): origin is Origin & FileReading {
  return origin.path !== null && 'directory' in origin.folder
}

export function storedOrigin(
  db: Database,
  versionId: number,
  replacements: readonly SpecFile[] = [],
): Origin {
  const snapshot = snapshotOf(db, versionId)
  const kept = snapshot.files.filter(({ path }) => !replacements.some((file) => file.path === path))
  return {
    ...snapshotOrigin({ ...snapshot, files: [...kept, ...replacements] }),
    path: versionDetails(db, versionId).path,
    specId: getVersion(db, versionId).specId,
    versionId,
  }
}

/** The folder that a spec's paths count from, given where its entry is. */
export function directoryOf(path: string, entry: string): string {
  return entry === '.' ? path : resolve(path, ...entry.split('/').map(() => '..'))
}
