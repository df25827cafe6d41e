import { posix } from 'node:path'
import type { ProjectEdit } from '#shared/api/project'
import type { SpecFile } from '#shared/model/spec-file'
import { textFile } from '../../reports/files'
import type { SpecFolder } from '../../specs/folder'
import { formatOf, isProjectDocument } from '../../specs/formats'
import { editProjectText, newProjectText } from '../../specs/project/edit-project'
import { readSpec } from '../../specs/read-spec'
import { readDocument } from '../../specs/text/read-document'
import { editorText, retype } from '../editor/retype'
import { folderOf } from '../running/load-spec'
import type { Origin } from '../running/origin'

export interface EditedProject {
  file: SpecFile
  text: string
  /** Null if the file is a new one. */
  before: string | null
}

/** The project of a spec with the edits made, or a new one for its story. Throws if it would not read. */
export async function editedProject(task: { origin: Origin; edits: ProjectEdit[] }): Promise<EditedProject> {
  const { origin, edits } = task
  const encoding = origin.encoding ?? undefined
  const folder = folderOf(origin)
  const old = await projectAt(folder, origin.entry, encoding)
  const path = old?.file.path ?? projectPathFor(origin.entry)
  const text = editProjectText(path, old?.text ?? newProjectText(posix.basename(origin.entry)), edits)
  const file = old ? await retype(old.file, text, encoding) : textFile(path, text)

  const read: SpecFolder['read'] = (wanted) =>
    wanted === path ? Promise.resolve(file.bytes) : folder.read(wanted)
  await readSpec({ ...folder, read }, path, { encoding })
  return { file, text, before: old?.text ?? null }
}

async function projectAt(
  folder: SpecFolder,
  path: string,
  encoding: string | undefined,
): Promise<{ file: SpecFile; text: string } | undefined> {
  if (formatOf(path) !== 'document') return undefined
  const file = { path, bytes: await folder.read(path) }
  const text = await editorText(file, encoding)
  return isProjectDocument(readDocument(path, text)) ? { file, text } : undefined
}

function projectPathFor(story: string): string {
  const { dir, name } = posix.parse(story)
  return posix.join(dir, `${story === '.' ? 'story' : name}.playgauge.yaml`)
}
