import { MEGABYTE } from '#shared/model/bytes'
import { ProblemError, type Problem } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { LIMITS } from './limits'
import { isAbsolutePath, isClutter, normalisePath } from './paths'

/** The files that a spec may read. Paths are relative, with forward slashes, and cannot lead outside. */
export interface SpecFolder {
  read(path: string): Promise<Uint8Array>
  /** Every file at any depth, sorted, without hidden files and installed packages. */
  list(): Promise<string[]>
}

/** A refusal that the user can lift by opening the spec from a folder further up. */
export interface OutsideFolderProblem extends Problem {
  code: 'outside-folder'
  /** How many folders up the nearest one is that holds both the spec and the wanted file. */
  levelsUp: number
}

export function isOutsideFolder(problem: Problem): problem is OutsideFolderProblem {
  return problem.code === 'outside-folder' && 'levelsUp' in problem
}

export function memoryFolder(files: readonly SpecFile[]): SpecFolder {
  const byPath = new Map(files.map(({ path, bytes }) => [normalisePath(path), bytes]))
  const bytesAt = (path: string): Uint8Array => {
    const bytes = byPath.get(path)
    if (!bytes) throw missingFile(path)
    checkFileSize(path, bytes.length)
    return bytes
  }
  return {
    read: (path) => Promise.resolve(path).then(pathInside).then(bytesAt),
    list: () => Promise.resolve([...byPath.keys()].filter((path) => !isClutter(path)).sort()),
  }
}

/** Normalises a path, refusing one that leaves the folder. */
export function pathInside(path: string): string {
  if (isAbsolutePath(path)) {
    throw new ProblemError({
      code: 'absolute-path',
      message: `"${path}" is a full path, which would not work on another machine.`,
      hint: "Put the file in or under the spec's folder, and name it from there.",
    })
  }
  const normal = normalisePath(path)
  const levelsUp = normal.split('/').filter((step) => step === '..').length
  if (levelsUp === 0) return normal
  const problem: OutsideFolderProblem = {
    code: 'outside-folder',
    message: `"${normal}" is outside the spec's folder.`,
    hint: "Move the file into the spec's folder.",
    levelsUp,
  }
  throw new ProblemError(problem)
}

export function missingFile(path: string, hint?: string): ProblemError {
  return new ProblemError({
    code: 'missing-file',
    message: `There is no file "${path}".`,
    hint,
    wanted: path,
  })
}

export function checkFileSize(path: string, bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return
  const message = `"${path}" is ${Math.ceil(bytes / MEGABYTE)} MB; the limit for one file is ${LIMITS.fileBytes / MEGABYTE} MB.`
  throw new ProblemError({ code: 'too-large', message })
}
