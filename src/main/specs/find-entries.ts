import { attempt, ProblemError } from '#shared/model/problem'
import { listOf } from '#shared/model/words'
import { filesNamedBy } from './balance/named-file'
import type { SpecFolder } from './folder'
import {
  formatOf,
  isBalanceDocument,
  isCompiledInk,
  isPlanDocument,
  lonePlan,
  mayBePlan,
  WHAT_IS_READ,
} from './formats'
import { extensionOf, folderOf, isClutter, isInFolder, loosePath, normalisePath } from './paths'
import { RecordingTexts } from './spec-texts'

export interface FoundSpec {
  entry: string
  plan?: string
}

/** A YAML or JSON file, as far as can be told without reading it as a spec. */
interface Sighting {
  path: string
  role: 'game' | 'story' | 'plan' | 'broken' | 'other'
  namedFiles: string[]
}

/** What marks a file with a syntax error as a spec or a plan, whose error the user will want to see. */
const SPEC_KEY =
  /(?:^|["{])(?:script|scriptFile|rules|rulesFile|simulator|params|dialogue|beats|seedPool|exponentSweep)"?\s*:/m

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
  const others = [...withRole('story', 'broken'), ...(await findImportedStories(folder, free))]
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

async function findImportedStories(folder: SpecFolder, paths: string[]): Promise<string[]> {
  const { findInkEntries } = await import('./ink/find-main-files')
  const { findTwineEntries } = await import('./twine/read-twine')
  const texts = new RecordingTexts(folder)
  return [...(await findInkEntries(texts, paths)), ...(await findTwineEntries(texts, paths))]
}

/** A plan goes with the specs in its own folder, or with the only one there is. Each pair is an entry. */
function withPlans(entry: string, plans: readonly string[], scans: readonly string[]): FoundSpec[] {
  const own = plans.filter((plan) => scans.length === 1 || folderOf(plan) === folderOf(entry))
  return own.length === 0 ? [{ entry }] : own.map((plan) => ({ entry, plan }))
}
