import type { Finding } from '#shared/model/finding'
import { beatsFromTags } from '#shared/model/kinds/story/beat-tags'
import { ProblemError } from '#shared/model/problem'
import { wholeFileSource, type SourceText } from '#shared/model/source-text'
import { listOf } from '#shared/model/words'
import type { ImportedStorySpec } from '../../engine/story/imported'
import type { StoryNames } from '../../engine/story/language/game-hooks'
import { isTwee } from '../formats'
import { commonFolder, extensionOf, isInFolder, stemOf } from '../paths'
import type { SpecTexts } from '../spec-texts'
import { checksInComments } from '../story/check-comments'
import { lowerTwine, twineNames } from './lower/lower-twine'
import { lowerStory } from './lower-story'
import { holdsTwineStory, scriptPassage, splitHtml } from './published'
import { withPlainLineEnds, type PassageSource, type StorySource } from './source'
import { draftsIn, groupTwee, marksIn } from './story-files'
import { splitTwee, tweeStory } from './twee'

const isHtml = (path: string): boolean => ['.html', '.htm'].includes(extensionOf(path))

const MOST_STATES = 60_000

/** `entry` is a Twee file, a folder of them (`.` for the root), or a published or archived HTML file. */
export async function readTwine(
  texts: SpecTexts,
  entry: string,
): Promise<{ spec: ImportedStorySpec; notes: Finding[] }> {
  const [source, ...others] = isHtml(entry) ? await readHtml(texts, entry) : [await readTwee(texts, entry)]
  const { program, notes, format } = lowerStory(source)
  let names: StoryNames | undefined
  const spec: ImportedStorySpec = {
    kind: 'imported-story',
    format: `Twine (${format})`,
    name: source.name ?? stemOf(source.file),
    checks: source.passages.flatMap(checksIn),
    endings: [...program.passages.keys()].map((name) => ({ name })),
    beats: beatsFromTags([...program.passages.values()].map(({ name, tags }) => ({ id: name, tags }))),
    defaults: { maxStates: MOST_STATES },
    names: () => (names ??= twineNames(program)),
    lower: (needs) => lowerTwine(program, source.file, notes, needs),
  }
  const drafts = (source.drafts ?? []).map((draft): Finding => ({
    code: 'several-stories',
    severity: 'warning',
    message: `The folder ${draft} holds another story, or an old copy of this one. It was left out.`,
    file: source.file,
  }))
  if (others.length === 0) return { spec, notes: drafts }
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
  const marks = new Map<string, string[]>()
  for (const path of candidates.filter(isTwee)) marks.set(path, marksIn(await textOf(path)))
  const stories = groupTwee([...marks.keys()], marks)
  const scripts = candidates.filter(isStoryScript)
  const isAlone = stories.length === 1 && scripts.length > 0
  return [...(isAlone ? [commonFolder([...marks.keys(), ...scripts])] : stories), ...pages]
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
  const all = isTwee(entry) ? [entry] : (await texts.list()).filter((path) => isInFolder(entry, path))
  const marks = new Map<string, string[]>()
  for (const file of all.filter(isTwee)) marks.set(file, marksIn(await texts.read(file)))
  const drafts = draftsIn(entry, [...marks.keys()], marks)
  const paths = all.filter((path) => !drafts.some((draft) => isInFolder(draft, path)))
  const passages: PassageSource[][] = []
  for (const file of paths) {
    if (isTwee(file)) passages.push(splitTwee(file, await texts.read(file)))
    else if (isStoryScript(file)) {
      passages.push([
        scriptPassage(withPlainLineEnds(await texts.read(file)), { file, line: 1, textLine: 1 }),
      ])
    }
  }
  return { ...tweeStory(paths.find(isTwee) ?? entry, passages.flat()), drafts }
}

/** Twee compilers add a folder's scripts to the story. A story format or a build's settings are not among them. */
function isStoryScript(path: string): boolean {
  return extensionOf(path) === '.js' && !/(^|\/)(format|gulpfile|[^/]*\.config)\.js$/i.test(path)
}
