import { randomUUID } from 'node:crypto'
import { access, constants, open, realpath, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { IfChanged, TextChange, TextFile } from '#shared/api/editor'
import { mergeTexts } from '#shared/model/editor/line-changes'
import { attempt, ProblemError, unwrap } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { replaceFile } from '../../hosting/replace-file'
import { diskFolder } from '../../specs/disk-folder'
import { fileAt } from './edited-files'
import { editorText, retype } from './retype'

interface SaveTask {
  directory: string
  encoding: string | null
  /** The version that was edited. */
  files: SpecFile[]
  /** What the folder is expected to hold: the same, unless that version is not the one on disk. */
  base: SpecFile[]
  changes: TextChange[]
  ifChanged: IfChanged
}

interface Write extends SpecFile {
  found: Uint8Array
  /** Of a file that has changes. */
  text?: string
}

/**
 * Every file is checked, and written out in full beside its original, before any original is replaced.
 * Gives what the files with changes now hold.
 */
export async function saveChanges(task: SaveTask): Promise<TextFile[]> {
  const { files, changes } = task
  const unedited = files.filter(({ path }) => !fileAt(changes, path))
  const writes = await Promise.all([
    ...changes.map((change) => planChange(task, change)),
    ...unedited.map((file) => planUnedited(task, file)),
  ]).then((plans) => plans.filter((plan) => plan !== undefined))
  const needed = writes.filter(({ found, bytes }) => Buffer.compare(found, bytes) !== 0)
  const staged: { path: string; part: string; target: string }[] = []
  try {
    for (const { path, bytes } of needed) {
      await explained(path, async () => {
        // A link stays a link, and a hidden name keeps watchers from taking the part for a file of the spec.
        const target = await realpath(join(task.directory, path))
        const part = join(dirname(target), `.${basename(target)}.${randomUUID()}.part`)
        staged.push({ path, part, target })
        await writeLike(target, part, bytes)
      })
    }
    // Flushing can take seconds on a slow disk, which is time enough for another editor to save.
    for (const { path, found } of needed) {
      if (Buffer.compare(found, await diskFolder(task.directory).read(path)) !== 0) throw changedOutside(path)
    }
    for (const { path, part, target } of staged) await explained(path, () => replaceFile(part, target))
  } finally {
    await Promise.allSettled(staged.map(({ part }) => rm(part, { force: true })))
  }
  return changes.map(({ path }) => ({ path, text: fileAt(writes, path)!.text! }))
}

async function planChange(task: SaveTask, { path, text: edited, ...change }: TextChange): Promise<Write> {
  const { directory, files, base, ifChanged } = task
  const encoding = task.encoding ?? undefined
  const file = { path, bytes: await diskFolder(directory).read(path) }
  const [onDisk, own, expected] = await Promise.all(
    [file, fileAt(files, path), fileAt(base, path)].map(async (each) => each && editorText(each, encoding)),
  )
  // Any other `before` is a text that the editor has seen in the file itself.
  const before =
    ifChanged === 'replace' || change.before === own ? (expected ?? change.before) : change.before
  const isUntouched = onDisk === before || onDisk === change.before || onDisk === edited
  const mayReplace = isUntouched || ifChanged === 'overwrite'
  if (!mayReplace && ifChanged !== 'merge') throw changedOutside(path)
  const text = mayReplace ? edited : mergedWith(onDisk!, { path, before, text: edited })
  return { path, text, found: file.bytes, bytes: (await retype(file, text, encoding)).bytes }
}

/** The result on screen rests on these files too, so they have to be on disk as the version has them. */
async function planUnedited(task: SaveTask, file: SpecFile): Promise<Write | undefined> {
  const { path } = file
  const expected = fileAt(task.base, path)
  const isIn = (other: SpecFile | undefined, bytes: Uint8Array): boolean =>
    other !== undefined && Buffer.compare(other.bytes, bytes) === 0
  if (task.ifChanged === 'merge' && isIn(expected, file.bytes)) return undefined

  const read = await attempt(() => diskFolder(task.directory).read(path))
  if (!read.ok && task.ifChanged === 'stop') throw changedOutside(path)
  const found = unwrap(read)
  if (isIn(file, found) || isIn(expected, found) || task.ifChanged === 'overwrite') return { ...file, found }
  if (task.ifChanged !== 'merge' || !expected) throw changedOutside(path)
  const text = await editorText(file, task.encoding ?? undefined)
  return planChange(task, { path, text, before: text })
}

function mergedWith(onDisk: string, { path, before, text }: TextChange): string {
  const merged = mergeTexts(before, text, onDisk)
  if ('text' in merged) return merged.text
  throw new ProblemError({
    code: 'changes-clash',
    message: `The same lines of "${path}" were changed both here and outside Playgauge, so nothing was written.`,
    hint: 'Your changes are still here. Keep them as a version, or save a copy.',
    file: path,
    line: merged.clashAt,
  })
}

function changedOutside(path: string): ProblemError {
  const message = `"${path}" has been changed outside Playgauge, so nothing was written.`
  return new ProblemError({ code: 'changed-outside', message, file: path })
}

async function writeLike(original: string, path: string, bytes: Uint8Array): Promise<void> {
  // Renaming would replace even a read-only file, such as one that version control has locked.
  await access(original, constants.W_OK)
  const { mode } = await stat(original)
  const file = await open(path, 'wx', mode)
  try {
    await file.writeFile(bytes)
    await file.chmod(mode)
    await file.sync()
  } finally {
    await file.close()
  }
}

async function explained(path: string, work: () => Promise<void>): Promise<void> {
  try {
    await work()
  } catch (error) {
    throw new ProblemError({
      code: 'cannot-write',
      message: `"${path}" could not be written (${(error as NodeJS.ErrnoException).code ?? 'unknown'}), and is as it was.`,
      hint: 'Check that it is not read-only or open in Excel, and that the disk has room. Or save a copy.',
      file: path,
    })
  }
}
