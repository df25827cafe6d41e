import { attempt, ProblemError, type Place } from '#shared/model/problem'
import { listOf } from '#shared/model/words'
import { filesNamedBy } from './balance/named-file'
import type { SpecFolder } from './folder'
import {
  formatOf,
  isBalanceDocument,
  isCompiledInk,
  isPlanDocument,
  isProjectDocument,
  isTwee,
  lonePlan,
  mayBePlan,
  mayBeStory,
  WHAT_IS_READ,
} from './formats'
import { extensionOf, folderOf, isClutter, isInFolder, loosePath, normalisePath, pathBeside } from './paths'
import { RecordingTexts, type SpecTexts } from './spec-texts'

export interface FoundSpec {
  entry: string
  plan?: string
}

/** A YAML or JSON file, as far as can be told without reading it as a spec. */
interface Sighting {
  path: string
  role: 'game' | 'story' | 'project' | 'plan' | 'broken' | 'other'
  namedFiles: string[]
  /** The path that a project gives for its story. */
  story?: string
}

/** What marks a file with a syntax error as a spec or a plan, whose error the user will want to see. */
const SPEC_KEY =
  /(?:^|["{])(?:script|scriptFile|rules|rulesFile|simulator|params|story|dialogue|beats|seedPool|exponentSweep)"?\s*:/m

/** Errors that only arise once a table has the shape of readings. */
const BAD_READINGS = new Set(['not-an-integer', 'ambiguous-number', 'empty-cell', 'duplicate-key'])

/** Which of the files that were dropped together are specs. The rest serve those, or have nothing to do with them. */
export async function findEntries(folder: SpecFolder, candidates: readonly string[]): Promise<FoundSpec[]> {
  const given = [...new Set(candidates.map(normalisePath))].sort()
  if (given.length === 1) return [await soleEntry(folder, given[0]!)]
  const paths = given.filter((path) => !isClutter(path))
  const sightings: Sighting[] = []
  for (const path of paths) if (formatOf(path) === 'document') sightings.push(await sight(folder, path))
  const named = new Set(sightings.flatMap(({ namedFiles }) => namedFiles.map(loosePath)))
  const free = paths.filter((path) => !named.has(loosePath(path)))
  const withRole = (...roles: Sighting['role'][]): string[] =>
    sightings.filter(({ path, role }) => roles.includes(role) && free.includes(path)).map(({ path }) => path)

  const plans = withRole('plan')
  const scans = [...withRole('game'), ...(await findReadings(folder, free, withRole('broken')))]
  const stories = [...withRole('story'), ...(await findImportedStories(new RecordingTexts(folder), free))]
  const isInProject = (path: string): boolean =>
    sightings.some(({ story }) => story !== undefined && isStoryOf(story, path))
  const others = [...withRole('project', 'broken'), ...stories.filter((path) => !isInProject(path))]
  const entries = [
    ...scans.flatMap((entry) => withPlans(entry, plans, scans)),
    ...others.map((entry) => ({ entry })),
  ]
  if (entries.length > 0) return entries.sort((a, b) => Number(a.entry > b.entry) - Number(a.entry < b.entry))
  if (plans[0] !== undefined) throw lonePlan(plans[0])
  const readable = paths.filter((path) => formatOf(path) !== undefined)
  if (readable.length === 1) return [{ entry: readable[0]! }]
  throw new ProblemError({
    code: 'no-spec',
    message:
      paths.length === 0 ? 'There are no files to open.' : `There is no spec among ${listOf(paths, 4)}.`,
    hint: WHAT_IS_READ,
  })
}

/** Whether the spec at a path is of a kind that a project can name. */
export async function mayHaveProject(folder: SpecFolder, path: string): Promise<boolean> {
  if (formatOf(path) !== 'document') return formatOf(path) !== 'table'
  const text = await attempt(() => new RecordingTexts(folder).read(path))
  return !text.ok || mayBeStory(text.value)
}

/** Those of these files that are projects for the story at a path. */
export async function findProjectsFor(
  folder: SpecFolder,
  candidates: readonly string[],
  path: string,
): Promise<string[]> {
  const projects: string[] = []
  for (const candidate of candidates.filter(
    (each) => formatOf(each) === 'document' && !isClutter(each) && each !== path,
  )) {
    // Most files beside a story are no projects, and need not be parsed.
    const text = await attempt(() => new RecordingTexts(folder).read(candidate))
    if (!text.ok || !/\bstory["']?\s*:/.test(text.value)) continue
    // Nor may one of them keep the story from opening.
    const sighting = await attempt(() => sight(folder, candidate))
    const story = sighting.ok ? sighting.value.story : undefined
    if (story !== undefined && isStoryOf(story, path)) projects.push(candidate)
  }
  return projects
}

/** The one Ink, Twine or Yarn story in a folder that a project names. */
export async function findStoryIn(texts: RecordingTexts, folder: string, namedAt: Place): Promise<string> {
  const paths = (await texts.list()).filter((path) => isInFolder(folder, path))
  if (paths.some(isTwee)) return folder
  const stories = await findImportedStories(texts, paths)
  if (stories.length === 1) return stories[0]!
  const holds = stories.length === 0 ? 'no story' : `several stories: ${listOf(stories, 4)}`
  throw new ProblemError({
    code: 'not-a-story',
    message: `The folder "${folder}" holds ${holds}.`,
    hint: "Name the story's main file.",
    ...namedAt,
  })
}

/** Whether what a project names is that story, or holds it, or is the main file of its folder of Twee or Yarn. */
function isStoryOf(named: string, path: string): boolean {
  const [a, b] = [loosePath(named), loosePath(path)]
  if (formatOf(a) === undefined) return a === b || (formatOf(b) !== 'document' && isInFolder(a, b))
  const isOneOfMany = formatOf(a) === 'twine' || formatOf(a) === 'yarn'
  return a === b || (isOneOfMany && formatOf(b) === undefined && isInFolder(b, a))
}

/** Whatever else it is, reading it will say. Only a file that may be a plan is worth parsing twice. */
async function soleEntry(folder: SpecFolder, entry: string): Promise<FoundSpec> {
  const text = formatOf(entry) === 'document' && (await attempt(() => new RecordingTexts(folder).read(entry)))
  if (text && text.ok && mayBePlan(text.value) && (await sight(folder, entry)).role === 'plan')
    throw lonePlan(entry)
  return { entry }
}

async function sight(folder: SpecFolder, path: string): Promise<Sighting> {
  const only = (role: Sighting['role']): Sighting => ({ path, role, namedFiles: [] })
  const text = await attempt(() => new RecordingTexts(folder).read(path))
  if (!text.ok) return only(text.problems[0].code === 'bad-encoding' ? 'broken' : 'other')
  if (isCompiledInk(path, text.value)) return only('other')
  const { readDocument } = await import('./text/read-document')
  const parsed = await attempt(() => readDocument(path, text.value))
  if (!parsed.ok) return only(SPEC_KEY.test(text.value) ? 'broken' : 'other')
  const document = parsed.value
  if (isBalanceDocument(document)) return { path, role: 'game', namedFiles: filesNamedBy(document) }
  if (isPlanDocument(document)) return only('plan')
  if (isProjectDocument(document)) {
    const named = document.valueAt(['story'])
    const story = typeof named === 'string' ? pathBeside(path, named) || '.' : undefined
    // Other tools' files have such a key too.
    const isPath =
      story !== undefined &&
      (formatOf(story) !== undefined || (await folder.list()).some((each) => isInFolder(story, each)))
    return isPath ? { ...only('project'), story } : only('other')
  }
  const { isStoryDocument } = await import('./story/read-story')
  return only(isStoryDocument(document) ? 'story' : 'other')
}

/** A table counts only if it reads as readings. Beside a broken spec, it may well be one of that spec's own. */
async function findReadings(
  folder: SpecFolder,
  paths: readonly string[],
  broken: readonly string[],
): Promise<string[]> {
  const tables = paths.filter(
    (path) => formatOf(path) === 'table' && !broken.some((spec) => isInFolder(folderOf(spec), path)),
  )
  const found: string[] = []
  for (const path of tables) {
    const { readReadings } = await import('./tables/read-readings')
    const outcome = await attempt(() => readReadings(new RecordingTexts(folder), path))
    if (outcome.ok || (extensionOf(path) !== '.txt' && BAD_READINGS.has(outcome.problems[0].code)))
      found.push(path)
  }
  return found
}

async function findImportedStories(texts: SpecTexts, paths: string[]): Promise<string[]> {
  const { findInkEntries } = await import('./ink/find-main-files')
  const { findTwineEntries } = await import('./twine/read-twine')
  const { findYarnEntries } = await import('./yarn/find-yarn-entries')
  return [
    ...(await findInkEntries(texts, paths)),
    ...(await findTwineEntries(texts, paths)),
    ...(await findYarnEntries(texts, paths)),
  ]
}

/** A plan goes with the specs in its own folder, or with the only one there is. Each pair is an entry. */
function withPlans(entry: string, plans: readonly string[], scans: readonly string[]): FoundSpec[] {
  const own = plans.filter((plan) => scans.length === 1 || folderOf(plan) === folderOf(entry))
  return own.length === 0 ? [{ entry }] : own.map((plan) => ({ entry, plan }))
}
