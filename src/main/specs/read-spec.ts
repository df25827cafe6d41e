import type { Finding } from '#shared/model/finding'
import { attempt, ProblemError, type Place } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import type { BalanceSpec, ReadingsSpec } from '../engine/game/spec'
import type { ImportedStorySpec } from '../engine/story/imported'
import type { StorySpec } from '../engine/story/spec'
import type { SpecFolder } from './folder'
import {
  formatOf,
  isBalanceDocument,
  isCompiledInk,
  isPlanDocument,
  isProjectDocument,
  isTwee,
  lonePlan,
  WHAT_IS_READ,
} from './formats'
import { isInFolder, normalisePath } from './paths'
import { RecordingTexts } from './spec-texts'

export type Spec = BalanceSpec | ReadingsSpec | StorySpec | ImportedStorySpec

interface NotedSpec {
  spec: Spec
  notes: Finding[]
}

/**
 * `files` is every file that was read, so the same spec can be read from them again.
 * `encoding` replaces the guess for files that are not Unicode.
 */
export async function readSpec(
  folder: SpecFolder,
  entry: string,
  options: { encoding?: string } = {},
): Promise<NotedSpec & { files: SpecFile[] }> {
  const texts = new RecordingTexts(folder, options.encoding)
  const { spec, notes } = await readEntry(texts, normalisePath(entry))
  return { spec, files: texts.files, notes: [...texts.notes, ...notes] }
}

/** Each format's reader loads only when it is needed, so that the command starts fast. */
async function readEntry(texts: RecordingTexts, entry: string, namedAt?: Place): Promise<NotedSpec> {
  switch (formatOf(entry)) {
    case 'document':
      return readYamlOrJson(texts, entry, namedAt)
    case 'table': {
      const { readReadings } = await import('./tables/read-readings')
      return readReadings(texts, entry)
    }
    case 'ink':
      return readInk(texts, entry)
    case 'twine':
      return readTwine(texts, entry)
    case 'yarn':
      return readYarn(texts, entry)
    case undefined:
      return readStoryFolder(texts, entry)
  }
}

/** A folder of Twee or Yarn is the only entry without a known extension that can be read. */
async function readStoryFolder(texts: RecordingTexts, entry: string): Promise<NotedSpec> {
  const asFile = await attempt(() => texts.readFile(entry))
  if (asFile.ok) {
    const message = `"${entry}" is not a kind of file that Playgauge reads.`
    throw new ProblemError({ code: 'unknown-format', message, hint: WHAT_IS_READ, file: entry })
  }
  const paths = asFile.problems[0].code === 'missing-file' ? await texts.list() : []
  const folder = entry || '.'
  const inside = paths.filter((path) => isInFolder(folder, path))
  const formats = new Set(inside.map(formatOf))
  // A web page may lie beside any story.
  if (formats.has('yarn') && !inside.some(isTwee)) return readYarn(texts, folder)
  if (formats.has('twine')) return readTwine(texts, folder)
  throw new ProblemError(asFile.problems)
}

/** `namedAt` is where a project names it as its story. */
async function readYamlOrJson(texts: RecordingTexts, entry: string, namedAt?: Place): Promise<NotedSpec> {
  const text = await texts.read(entry)
  if (isCompiledInk(entry, text)) return readInk(texts, entry)
  const { readDocument } = await import('./text/read-document')
  const document = readDocument(entry, text)
  if (isPlanDocument(document)) throw lonePlan(entry)
  if (isProjectDocument(document)) {
    const { notAStory, readProject } = await import('./project/read-project')
    if (namedAt) throw notAStory(entry, namedAt)
    return readProject(document, (path, place) => readStoryOfProject(texts, path, place))
  }
  if (!isBalanceDocument(document)) {
    const { isStoryDocument, readStorySpec } = await import('./story/read-story')
    if (isStoryDocument(document)) return readStorySpec(document)
  }
  const { readBalanceSpec } = await import('./balance/read-balance')
  return readBalanceSpec(document, texts)
}

async function readStoryOfProject(
  texts: RecordingTexts,
  path: string,
  namedAt: Place,
): Promise<NotedSpec & { entry: string }> {
  const isFolder =
    formatOf(path) === undefined && (await texts.list()).some((each) => isInFolder(path || '.', each))
  const { findStoryIn } = await import('./find-entries')
  const entry = isFolder
    ? await findStoryIn(texts, path || '.', namedAt)
    : (await texts.readFile(path, namedAt)).path
  return { ...(await readEntry(texts, entry, namedAt)), entry }
}

async function readInk(texts: RecordingTexts, entry: string): Promise<NotedSpec> {
  return (await import('./ink/read-ink')).readInk(texts, entry)
}

async function readTwine(texts: RecordingTexts, entry: string): Promise<NotedSpec> {
  return (await import('./twine/read-twine')).readTwine(texts, entry)
}

async function readYarn(texts: RecordingTexts, entry: string): Promise<NotedSpec> {
  const { readYarnSources } = await import('./yarn/sources')
  const { yarnStorySpec } = await import('./yarn/yarn-story')
  return { spec: yarnStorySpec(await readYarnSources(texts, entry)), notes: [] }
}
