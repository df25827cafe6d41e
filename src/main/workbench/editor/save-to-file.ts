import { extname } from 'node:path'
import type { Answer, Input } from '#shared/api/methods'
import { ProblemError } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { listDiskFiles, type DiskFile } from '../../store/disk-files'
import type { Database } from '../../store/sqlite'
import { getVersion, snapshotOf, versionDetails } from '../../store/versions'
import type { Context } from '../context'
import { openSpec } from '../running/open-spec'
import { directoryOf, fileOrigin } from '../running/origin'

/** Of its spec's files, the one that holds the version, or else that it came from, or else the last used. */
export function fileToSaveTo(db: Database, versionId: number): DiskFile | undefined {
  const { specId, entry, hash } = getVersion(db, versionId)
  const { path } = versionDetails(db, versionId)
  const parts = snapshotOf(db, versionId).files.map((file) => file.path)
  // A project and its story can be versions of one spec, and neither is the other under a new name.
  const isAlike = (file: DiskFile): boolean =>
    file.entry === entry ||
    (extname(file.entry) === extname(entry) && !file.parts.includes(entry) && !parts.includes(file.entry))
  const files = listDiskFiles(db, specId).filter((file) => file.state.is !== 'missing' && isAlike(file))
  return files.find((file) => file.hash === hash) ?? files.find((file) => file.path === path) ?? files[0]
}

/** What is opened is the files on disk, so one save makes one version, and that version is the file's. */
export async function saveToFile(
  context: Context,
  { versionId, changes, ifChanged, scan, allowCommand }: Input<'editor.save'>,
): Promise<Answer<'editor.save'>> {
  const { db, quickPool } = context
  const file = fileToSaveTo(db, versionId)
  if (!file) {
    const message = 'This spec has no file that Playgauge can reach.'
    throw new ProblemError({ code: 'no-file', message, hint: 'Save a copy.' })
  }
  const { entry } = getVersion(db, versionId)
  const { state } = file
  const replaced = ifChanged === 'replace' && state.is === 'version' ? state.version.id : undefined
  const filesOf = (id: number): SpecFile[] => {
    const snapshot = snapshotOf(db, id)
    return renamed(snapshot.files, snapshot.entry, file.entry)
  }
  const saved = await quickPool.run('saveChanges', {
    directory: directoryOf(file.path, file.entry),
    encoding: file.encoding,
    files: filesOf(versionId),
    base: filesOf(replaced ?? versionDetails(db, versionId).baseId ?? versionId),
    changes: renamed(changes, entry, file.entry),
    ifChanged,
  })
  const { outcome } = await openSpec(context, fileOrigin(file), { consent: allowCommand, scan })
  return { saved: renamed(saved, file.entry, entry), outcome }
}

/** The main file may have had another name when a version was made. */
function renamed<File extends { path: string }>(files: File[], from: string, to: string): File[] {
  return files.map((file) => (file.path === from ? { ...file, path: to } : file))
}
