import type { Snapshot } from '#shared/model/spec-file'
import type { StoryDraft, Part } from '../../engine/kinds/story/revision/draft'
import { memoryFolder } from '../folder'
import { formatOf } from '../formats'
import { readSources } from '../ink/sources'
import { RecordingTexts } from '../spec-texts'
import { decompileInk } from './compiled-ink'
import { inkParts } from './ink-draft'
import { twineDraft } from './twine-draft'
import { yarnDraft } from './yarn-draft'

/** Of a stored Ink, Twine or Yarn story. Ink that is set against a compiled `rival` file gets compiled too. */
export async function readDraft({ files, entry, encoding }: Snapshot, rival = entry): Promise<StoryDraft> {
  const texts = new RecordingTexts(memoryFolder(files), encoding ?? undefined)
  if (isCompiled(entry)) return compiledDraft(await texts.read(entry))
  if (formatOf(entry) === 'yarn') return yarnDraft(texts)
  if (formatOf(entry) !== 'ink') return twineDraft(texts, entry)
  const sources = await readSources(texts, entry)
  if (!isCompiled(rival)) return { kind: 'draft', notation: 'Ink', parts: inkParts(sources, entry) }
  const { runCompiler } = await import('../ink/compile-ink')
  return compiledDraft(runCompiler(sources, entry).compiler.runtimeStory.ToJson()!)
}

function isCompiled(entry: string): boolean {
  return formatOf(entry) === 'document'
}

function compiledDraft(json: string): StoryDraft {
  // Compiled prose may hold what would begin a comment in a source.
  const text = decompileInk(json).replace(/\/(?=[/*])/g, '/\\')
  const parts = inkParts({ texts: new Map([['', text]]), includes: new Map() }, '')
  return { kind: 'draft', notation: 'compiled Ink', parts: parts.map(withoutLines) }
}

/** The lines of the decompiled text are in no file of the writer's. */
function withoutLines(part: Part): Part {
  const nowhere = { file: undefined, line: undefined }
  return { ...part, ...nowhere, statements: part.statements.map((each) => ({ ...each, ...nowhere })) }
}
