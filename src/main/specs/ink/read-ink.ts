import type { Finding } from '#shared/model/finding'
import { ProblemError } from '#shared/model/problem'
import type { ImportedStorySpec } from '../../engine/story/imported'
import { extensionOf, stemOf } from '../paths'
import type { SpecTexts } from '../spec-texts'
import { findChecks, readSources } from './sources'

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
  const { inkStorySpec } = await import('./ink-story')
  const { compiled, notes } = compileInk(sources, entry)
  return { spec: inkStorySpec(compiled, stemOf(entry), findChecks(sources)), notes }
}

async function readCompiled(text: string, file: string): Promise<ImportedStorySpec> {
  const { loadInkJson } = await import('./load-ink-json')
  const { inkStorySpec } = await import('./ink-story')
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
