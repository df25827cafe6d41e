import type { TextChange, TextFile } from '#shared/api/editor'
import type { DialValues } from '#shared/model/editor/dials'
import { attempt } from '#shared/model/problem'
import type { Snapshot, SpecFile } from '#shared/model/spec-file'
import { textFile } from '../../reports/files'
import { diskFolder } from '../../specs/disk-folder'
import { editValues } from '../../specs/edit-values'
import { memoryFolder, type SpecFolder } from '../../specs/folder'
import { readSpec } from '../../specs/read-spec'
import { editorText, retype } from './retype'

export interface EditedVersion {
  snapshot: Snapshot
  texts: TextFile[]
  /** The folder that the version was read from, if it was the user's own. */
  directory: string | null
}

export async function applyValues(task: { snapshot: Snapshot; values: DialValues }): Promise<TextChange[]> {
  const { files, entry } = task.snapshot
  const encoding = task.snapshot.encoding ?? undefined
  const changed = await editValues(files, entry, task.values, { encoding })
  return Promise.all(
    changed.map(async (file) => ({
      path: file.path,
      text: await editorText(file, encoding),
      before: await editorText(fileAt(files, file.path)!, encoding),
    })),
  )
}

/** The version's files with their new texts, and any file from its folder that those now name. */
export async function editedSnapshot({ snapshot, texts, directory }: EditedVersion): Promise<Snapshot> {
  const encoding = snapshot.encoding ?? undefined
  const edited = await Promise.all(
    texts.map(async ({ path, text }) => {
      const file = fileAt(snapshot.files, path)
      return file ? retype(file, text, encoding) : textFile(path, text)
    }),
  )
  const files = [...snapshot.files.filter(({ path }) => !fileAt(edited, path)), ...edited]
  const added = directory === null ? [] : await newlyNamed({ ...snapshot, files }, diskFolder(directory))
  return { ...snapshot, files: [...files, ...added] }
}

/** Only reading the spec tells which files it names. If that fails, whoever loads it next will say why. */
async function newlyNamed({ files, entry, encoding }: Snapshot, disk: SpecFolder): Promise<SpecFile[]> {
  const known = memoryFolder(files)
  const added: SpecFile[] = []
  const fromDisk = async (path: string): Promise<Uint8Array> => {
    const bytes = await disk.read(path)
    added.push({ path, bytes })
    return bytes
  }
  const folder: SpecFolder = { ...known, read: (path) => known.read(path).catch(() => fromDisk(path)) }
  await attempt(() => readSpec(folder, entry, { encoding: encoding ?? undefined }))
  return added
}

export function fileAt<File extends { path: string }>(files: File[], path: string): File | undefined {
  return files.find((file) => file.path === path)
}
