import { closureOf } from '#shared/model/collections'
import type { Finding } from '#shared/model/finding'
import { ProblemError } from '#shared/model/problem'
import type { ImportedStorySpec } from '../../engine/story/imported'
import { isCompiledInk } from '../formats'
import { extensionOf, loosePath, pathBeside, stemOf } from '../paths'
import type { SpecTexts } from '../spec-texts'
import { findChecks, findIncludes, readSources } from './sources'

interface Project {
  path: string
  /** Itself and then all that it includes, as loose paths. */
  files: Set<string>
}

/** Reads a main `.ink` file with all that it includes, or a story compiled to `.json`. */
export async function readInk(
  texts: SpecTexts,
  entry: string,
): Promise<{ spec: ImportedStorySpec; notes: Finding[] }> {
  if (extensionOf(entry) === '.json')
    return { spec: await readCompiled(await texts.read(entry), entry), notes: [] }
  const sources = await readSources(texts, entry)
  if (sources.texts.get(entry)!.trim() === '') {
    throw new ProblemError({ code: 'empty-file', message: 'This Ink file is empty.', file: entry, line: 1 })
  }
  const { compileInk } = await import('./compile-ink')
  const { inkStorySpec } = await import('../../engine/ink/ink-story')
  const { compiled, notes } = compileInk(sources, entry)
  return { spec: inkStorySpec(compiled, stemOf(entry), findChecks(sources)), notes }
}

/** The main `.ink` files or, if there are no `.ink` files, the compiled stories. */
export async function findInkEntries(texts: SpecTexts, candidates: string[]): Promise<string[]> {
  const read = (extension: string): Promise<{ path: string; text: string }[]> =>
    Promise.all(
      candidates
        .filter((path) => extensionOf(path) === extension)
        // A file that cannot be read is reported when it is opened.
        .map(async (path) => ({ path, text: await texts.read(path).catch(() => '') })),
    )
  const files = await read('.ink')
  if (files.length === 0)
    return (await read('.json')).filter(({ path, text }) => isCompiledInk(path, text)).map(({ path }) => path)

  const includes = new Map(files.map(({ path, text }) => [loosePath(path), findIncludes(text)]))
  const includedBy = (main: string): Set<string> =>
    closureOf([loosePath(main)], (path) =>
      (includes.get(path) ?? []).map(({ name }) => loosePath(pathBeside(main, name))),
    )
  const projects = files.map(({ path }) => ({ path, files: includedBy(path) }))
  return projects
    .filter((part) => !projects.some((whole) => isPartOf(part, whole) || triesOut(part, whole)))
    .map(({ path }) => path)
}

/** Of files that include each other, the first stays, so that the mistake is reported. */
function isPartOf(part: Project, whole: Project): boolean {
  return (
    whole.files.has(loosePath(part.path)) &&
    (!part.files.has(loosePath(whole.path)) || whole.path < part.path)
  )
}

/** Writers keep small files that try out a few pieces of the story by themselves. */
function triesOut(trial: Project, whole: Project): boolean {
  const pieces = [...trial.files].slice(1)
  return (
    pieces.length > 0 &&
    pieces.every((path) => whole.files.has(path)) &&
    whole.files.size > 2 * trial.files.size
  )
}

async function readCompiled(text: string, file: string): Promise<ImportedStorySpec> {
  const { loadInkJson } = await import('./load-ink-json')
  const { inkStorySpec } = await import('../../engine/ink/ink-story')
  try {
    return inkStorySpec(loadInkJson(text, file), stemOf(file).replace(/\.ink$/i, ''))
  } catch (error) {
    if (error instanceof ProblemError || !(error instanceof Error)) throw error
    const reason = error instanceof RangeError ? 'it is nested too deeply.' : error.message
    const message = `This is not a whole compiled Ink story: ${reason}`
    throw new ProblemError({
      code: 'ink-json',
      message,
      hint: 'Export it again, or open its .ink files.',
      file,
    })
  }
}
