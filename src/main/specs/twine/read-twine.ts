import { entryOf } from '#shared/model/collections'
import type { Finding } from '#shared/model/finding'
import { beatsFromTags } from '#shared/model/kinds/story/beat-tags'
import { ProblemError } from '#shared/model/problem'
import { wholeFileSource, type SourceText } from '#shared/model/source-text'
import { listOf } from '#shared/model/words'
import type { ImportedStorySpec } from '../../engine/story/imported'
import { extensionOf, folderOf, isInFolder, stemOf } from '../paths'
import type { SpecTexts } from '../spec-texts'
import { checksInComments } from '../story/check-comments'
import { lowerTwine } from './lower/lower-twine'
import { lowerStory } from './lower-story'
import { holdsTwineStory, scriptPassage, splitHtml } from './published'
import { withPlainLineEnds, type PassageSource, type StorySource } from './source'
import { splitTwee, tweeStory } from './twee'

const isTwee = (path: string): boolean => ['.twee', '.tw'].includes(extensionOf(path))
const isHtml = (path: string): boolean => ['.html', '.htm'].includes(extensionOf(path))

const MOST_STATES = 60_000

/** `entry` is a Twee file, a folder of them (`.` for the root), or a published or archived HTML file. */
export async function readTwine(
  texts: SpecTexts,
  entry: string,
): Promise<{ spec: ImportedStorySpec; notes: Finding[] }> {
  const [source, ...others] = isHtml(entry) ? await readHtml(texts, entry) : [await readTwee(texts, entry)]
  const { program, notes, format } = lowerStory(source)
  const spec: ImportedStorySpec = {
    kind: 'imported-story',
    format: `Twine (${format})`,
    name: source.name ?? stemOf(source.file),
    checks: source.passages.flatMap(checksIn),
    endings: [...program.passages.keys()].map((name) => ({ name })),
    beats: beatsFromTags([...program.passages.values()].map(({ name, tags }) => ({ id: name, tags }))),
    defaults: { maxStates: MOST_STATES },
    lower: () => lowerTwine(program, source.file, notes),
  }
  if (others.length === 0) return { spec, notes: [] }
  const leftOut = listOf(
    others.map(({ name = 'Untitled' }) => `"${name}"`),
    5,
  )
  const message = `This archive holds several stories. "${spec.name}" was read, and not ${leftOut}. Publish each to a file of its own to open it.`
  return { spec, notes: [{ code: 'several-stories', severity: 'warning', message, file: entry }] }
}

/** A published page escapes its passages, so only the line of a check is known there. */
function checksIn({ file, text, textLine }: PassageSource): SourceText[] {
  const passage = wholeFileSource(file, text)
  const placeAt: SourceText['placeAt'] = (offset) => {
    const { line, column } = passage.placeAt(offset)
    return { file, line: textLine + line! - 1, ...(isTwee(file) && { column }) }
  }
  return checksInComments({ text, placeAt }, /<!--[^]*?(-->|$)/g)
}

/** The Twine stories among these paths. A folder of Twee files and scripts that make one story is one entry. */
export async function findTwineEntries(texts: SpecTexts, candidates: string[]): Promise<string[]> {
  const textOf = (path: string): Promise<string> => texts.read(path).catch(() => '')
  const pages: string[] = []
  for (const path of candidates.filter(isHtml)) if (holdsTwineStory(await textOf(path))) pages.push(path)
  const headings = new Map<string, string[]>()
  for (const path of candidates.filter(isTwee)) {
    headings.set(
      path,
      (await textOf(path)).match(/(?<=^::[ \t]*)(StoryData|StoryTitle|Start)(?=[ \t]*(\[|\{|$))/gm) ?? [],
    )
  }
  const stories = groupTwee([...headings.keys()], headings)
  const scripts = candidates.filter(isStoryScript)
  const isAlone = stories.length === 1 && scripts.length > 0
  return [...(isAlone ? [commonFolder([...headings.keys(), ...scripts])] : stories), ...pages]
}

/** Files make one story unless two of them have a title, story data or a start. */
function groupTwee(paths: string[], headings: Map<string, string[]>): string[] {
  if (paths.length <= 1) return paths
  const root = commonFolder(paths)
  const marks = paths.flatMap((path) => [...new Set(headings.get(path))])
  if (new Set(marks).size === marks.length) return [root]
  const groups = new Map<string, string[]>()
  for (const path of paths) {
    const step = path.slice(root === '.' ? 0 : root.length + 1).split('/')[0]!
    entryOf(groups, step, () => []).push(path)
  }
  return [...groups.values()].flatMap((group) => groupTwee(group, headings))
}

function commonFolder(paths: string[]): string {
  let folder = folderOf(paths[0]!)
  while (!paths.every((path) => isInFolder(folder, path))) folder = folderOf(folder)
  return folder
}

async function readHtml(texts: SpecTexts, file: string): Promise<[StorySource, ...StorySource[]]> {
  const html = await texts.read(file)
  const [first, ...others] = splitHtml(file, html)
  if (first) return [first, ...others]
  const isTwine1 = /\btiddler="/.test(html)
  throw new ProblemError({
    code: 'not-a-story',
    message: isTwine1 ? 'This story was published with Twine 1.' : 'This web page holds no Twine story.',
    hint: isTwine1 ? 'Export it as Twee, and open that.' : 'In Twine, choose Build, then Publish to File.',
    file,
  })
}

async function readTwee(texts: SpecTexts, entry: string): Promise<StorySource> {
  const paths = isTwee(entry) ? [entry] : (await texts.list()).filter((path) => isInFolder(entry, path))
  const passages: PassageSource[][] = []
  for (const file of paths) {
    if (isTwee(file)) passages.push(splitTwee(file, await texts.read(file)))
    else if (isStoryScript(file)) {
      passages.push([
        scriptPassage(withPlainLineEnds(await texts.read(file)), { file, line: 1, textLine: 1 }),
      ])
    }
  }
  return tweeStory(paths.find(isTwee) ?? entry, passages.flat())
}

/** Twee compilers add a folder's scripts to the story. A story format or a build's settings are not among them. */
function isStoryScript(path: string): boolean {
  return extensionOf(path) === '.js' && !/(^|\/)(format|gulpfile|[^/]*\.config)\.js$/i.test(path)
}
