import { opendir, readFile, realpath, stat } from 'node:fs/promises'
import { isAbsolute, join, relative, sep } from 'node:path'
import { ProblemError } from '#shared/model/problem'
import { formatInteger } from '#shared/model/words'
import { checkFileSize, missingFile, pathInside, type SpecFolder } from './folder'
import { LIMITS } from './limits'
import { isClutter } from './paths'

const MISSING = new Set(['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ELOOP', 'ERR_INVALID_ARG_VALUE'])

export function diskFolder(dir: string): SpecFolder {
  return {
    async read(given) {
      const path = pathInside(given)
      try {
        return await readInside(dir, path)
      } catch (error) {
        throw explain(error, path)
      }
    },
    list: () => listFiles(dir),
  }
}

async function readInside(dir: string, path: string): Promise<Uint8Array> {
  const target = await followInside(dir, path)
  const stats = await stat(target)
  // Opening a pipe or a device could wait for ever.
  if (!stats.isFile()) throw missingFile(path)
  checkFileSize(path, stats.size)
  const { buffer, byteOffset, length } = await readFile(target)
  return new Uint8Array(buffer, byteOffset, length)
}

async function followInside(dir: string, path: string): Promise<string> {
  const [root, target] = await Promise.all([realpath(dir), realpath(join(dir, path))])
  const way = relative(root, target)
  if (way.split(sep)[0] !== '..' && !isAbsolute(way)) return target
  throw new ProblemError({
    code: 'outside-link',
    message: `"${path}" is a link that leads out of the spec's folder.`,
    hint: 'Put a copy of the file in its place.',
  })
}

function explain(error: unknown, path: string): ProblemError {
  if (error instanceof ProblemError) return error
  const { code = 'unknown' } = error as NodeJS.ErrnoException
  if (MISSING.has(code)) return missingFile(path)
  return new ProblemError({
    code: 'unreadable-file',
    message: `"${path}" cannot be opened (${code}).`,
    hint: 'Check that you may read it, and close any program that has it locked.',
  })
}

/** Links to folders are not followed, as they can form loops. */
async function listFiles(dir: string): Promise<string[]> {
  const files: string[] = []
  const folders = ['']
  let entryCount = 0
  for (const prefix of folders) {
    // A folder that may not be read, such as lost+found, holds nothing that a spec could use.
    const entries = await opendir(join(dir, prefix)).catch(() => [])
    for await (const entry of entries) {
      if (++entryCount > LIMITS.folderEntries) throw tooManyFiles()
      if (isClutter(entry.name)) continue
      const path = prefix + entry.name
      if (entry.isDirectory()) folders.push(`${path}/`)
      else if (entry.isFile() || (await isLinkToFileInside(dir, path))) files.push(path)
    }
  }
  return files.sort()
}

async function isLinkToFileInside(dir: string, path: string): Promise<boolean> {
  try {
    return (await stat(await followInside(dir, path))).isFile()
  } catch {
    return false
  }
}

function tooManyFiles(): ProblemError {
  return new ProblemError({
    code: 'too-many-files',
    message: `This folder holds more than ${formatInteger(LIMITS.folderEntries)} files.`,
    hint: 'Open the spec itself, or a folder that holds only the game.',
  })
}
