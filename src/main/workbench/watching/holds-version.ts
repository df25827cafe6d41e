import { attempt } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { diskFolder } from '../../specs/disk-folder'
import { extensionOf } from '../../specs/paths'
import { hashOf } from '../../specs/snapshot-hash'
import type { DiskFile } from '../../store/disk-files'
import { directoryOf } from '../running/origin'

/** Whether the files on disk are still those that the store knows them as. */
export async function holdsVersion(file: DiskFile): Promise<boolean> {
  const files = await attempt(() => readFiles(file))
  return files.ok && hashOf({ ...file, files: files.value }) === file.hash
}

/** Whether a new file may belong to it, though none of its own files names that one. */
export function takesNewFiles({ entry, parts }: Pick<DiskFile, 'entry' | 'parts'>): boolean {
  const extensions = parts.map(extensionOf)
  const hasYarnFolder = extensions.filter((each) => each === '.yarn').length > 1
  return entry === '.' || hasYarnFolder || extensions.includes('.yarnproject')
}

async function readFiles({ path, entry, encoding, parts }: DiskFile): Promise<SpecFile[]> {
  const folder = diskFolder(directoryOf(path, entry))
  if (!takesNewFiles({ entry, parts }))
    return Promise.all(parts.map(async (part) => ({ path: part, bytes: await folder.read(part) })))
  // A folder can gain a file while those that it had stay the same.
  const { readSpec } = await import('../../specs/read-spec')
  return (await readSpec(folder, entry, { encoding: encoding ?? undefined })).files
}
