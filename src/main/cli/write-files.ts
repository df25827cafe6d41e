import { mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { ProblemError } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { partFileOf, withPartNoted } from '../workbench/part-files'
import { replaceFile } from '../hosting/replace-file'

/** Never over one of the spec's own files, which may well be called story.json or readings.csv. */
export async function writeFiles(
  storeFile: string,
  folder: string,
  files: readonly SpecFile[],
  specFiles: () => Promise<SpecFile[]>,
): Promise<void> {
  let own: SpecFile[] | undefined
  for (const { path, bytes } of files) {
    const target = join(folder, path)
    const old = await readFile(target).catch(() => undefined)
    const isOwn =
      old && !old.equals(bytes) && (own ??= await specFiles()).some((file) => old.equals(file.bytes))
    if (isOwn) process.stderr.write(`${target} is a file of the spec, so it was not written over.\n`)
    else await withPartNoted(storeFile, target, () => writeWhole(target, bytes))
  }
}

/** By way of a second file, so that a full disk cannot leave half of it in place of an earlier one. */
export async function writeWhole(path: string, bytes: Uint8Array | AsyncIterable<Uint8Array>): Promise<void> {
  const draft = partFileOf(path)
  try {
    // Renaming would put a file in the place of a pipe or a device.
    const found = await stat(path).catch(() => undefined)
    if (found && !found.isFile()) {
      await writeFile(path, bytes)
      return
    }
    await mkdir(dirname(path), { recursive: true })
    await writeFile(draft, bytes)
    await replaceFile(draft, path)
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    if (error instanceof ProblemError) throw error
    throw new ProblemError({
      code: 'cannot-write',
      message: `${path} could not be written (${(error as NodeJS.ErrnoException).code ?? 'unknown'}).`,
      hint: 'The run is in the store: `playgauge runs` lists it.',
    })
  }
}
