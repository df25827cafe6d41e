import { entryOf } from '#shared/model/collections'
import { suggestName } from '#shared/model/nearest-name'
import { formatPlace, ProblemError, unlessRefused } from '#shared/model/problem'
import { formatInteger } from '#shared/model/words'
import {
  literal,
  type Passage,
  type SourceSite,
  type TwineBlock,
  type TwineProgram,
  type TwineStatement,
} from './tree/language'
import { specialiseContainers } from './tree/container-widgets'
import { naturalOrder } from './tree/functions'
import type { Notes } from './tree/notes'
import { LIMITS } from '../limits'
import { HARLOWE } from './harlowe/dialect'
import { PassageLowering } from './passage-lowering'
import { plainLinks } from './plain-links'
import type { PassageSource, StorySource } from './source'
import { StoryLowering, type Dialect, type Role } from './story-lowering'
import { SUGARCUBE } from './sugarcube/dialect'
import { TwineSurvey } from './survey'
import { describeEffects } from './unmodelled-effects'

const ABOUT_THE_STORY = new Set(['StoryData', 'StoryTitle', 'StorySettings', 'StoryIncludes'])
const TITLE_PAGE = /^Story(Subtitle|Author|Banner|Caption|Menu)$/
const NOT_MARKUP = new Set(['script', 'stylesheet', 'Twine.private', 'annotation'])
const MEDIA_TAG = /^Twine\.(image|audio|video|vtt)$/

/** What gives each story format away. The first is also Twine's default. */
const SIGNS: [RegExp, Dialect][] = [
  [/\([a-z][\w-]*:/, HARLOWE],
  [/<<[a-z=-]|\]\[\$/, SUGARCUBE],
  [
    /^[\w.]+.*:.*\n--$|^\[(if|unless|after) .*\]$|\{(link to:|back link|restart link|embed passage:)/m,
    plainLinks('Chapbook'),
  ],
  [/<%[=\s]/, plainLinks('Snowman')],
]

const siteOf = ({ file, line, name }: PassageSource): SourceSite => ({ file, line, passage: name })

/** The first of two stages: from any story format's markup to a tree. It is done twice, as `TwineSurvey` explains. */
export function lowerStory(source: StorySource): { program: TwineProgram; notes: Notes; format: string } {
  checkSize(source)
  const dialect = dialectOf(source)
  const survey = new TwineSurvey(lowerPassages(source, new StoryLowering(source, dialect)))
  const story = new StoryLowering(source, dialect, survey)
  return { program: lowerPassages(source, story), notes: story.notes, format: dialect.name }
}

function lowerPassages(source: StorySource, story: StoryLowering): TwineProgram {
  const { dialect } = story
  const passages = new Map<string, Passage>()
  const byRole = new Map<Role, SourceSite[]>()
  for (const passage of source.passages.filter(isMarkup)) {
    const { name, tags } = passage
    const site = siteOf(passage)
    const first = passages.get(name)?.site
    if (first) {
      const message = `There is already a passage named "${name}", at ${formatPlace(first)}. This one is left out.`
      story.notes.add(site, 'duplicate-passage', 'error', message, name)
      continue
    }
    const lowering = new PassageLowering(story, passage)
    const roles = dialect.rolesOf(passage, story)
    const body = lowering.lower()
    passages.set(name, {
      name,
      tags,
      site,
      body,
      excerpt: lowering.excerpt,
      special: roles.length > 0 || TITLE_PAGE.test(name),
    })
    for (const role of roles) entryOf(byRole, role, () => []).push(site)
  }
  for (const [text, site] of story.markupTexts)
    story.snippets.set(text, lowerSnippet(story, text, site) ?? [])
  specialiseContainers(story.containerCalls, story.widgets)

  const start = findStart(source, passages, story.notes)
  noteFormat(story, passages.get(start)!.site)
  if (dialect.sortsByName?.(story))
    for (const sites of byRole.values()) sites.sort((a, b) => naturalOrder(a.passage, b.passage))
  const inOrder = (...roles: Role[]): TwineBlock =>
    roles.flatMap((role) => (byRole.get(role) ?? []).map((site) => includeAs(role, site)))
  const { widgets, snippets, scripted, shownByScripts } = story
  const startup = [
    ...noteScripts(story),
    ...inOrder('definitions', 'early-startup', 'silent-startup', 'startup'),
  ]
  return {
    start,
    passages,
    widgets,
    snippets,
    scripted,
    shownByScripts,
    startup,
    unset: dialect.unset,
    drawsOffPage: dialect.drawsOffPage,
    header: inOrder('silent-header', 'header'),
    footer: inOrder('footer', 'silent-footer', 'sidebar'),
    parseMarkup: story.buildsMarkup ? markupParser(source, dialect) : undefined,
  }
}

function checkSize({ passages }: StorySource): void {
  const { file, line } = passages[LIMITS.passages] ?? {}
  if (file === undefined) return
  const message = `This story has more than ${formatInteger(LIMITS.passages)} passages.`
  throw new ProblemError({ code: 'too-large', message, file, line })
}

function isMarkup({ name, tags }: PassageSource): boolean {
  return !ABOUT_THE_STORY.has(name) && !tags.some((tag) => NOT_MARKUP.has(tag) || MEDIA_TAG.test(tag))
}

/** A story that names no format is known by its macros. */
function dialectOf({ format, passages }: StorySource): Dialect {
  if (format !== undefined) {
    if (/^harlowe/i.test(format)) return HARLOWE
    return /^sugar(cube|cane)/i.test(format) ? SUGARCUBE : plainLinks(format)
  }
  const uses = (macro: RegExp): number =>
    passages.filter((each) => isMarkup(each) && macro.test(each.text)).length
  const counts = SIGNS.map(([sign]) => uses(sign))
  return SIGNS[counts.indexOf(Math.max(...counts))]![1]
}

function includeAs(role: Role, site: SourceSite): TwineStatement {
  const include: TwineStatement = { kind: 'include', site, name: literal(site.passage) }
  const isProse = role === 'startup' || role === 'header' || role === 'footer'
  return isProse ? include : { kind: 'aside', site, links: role === 'sidebar', body: [include] }
}

/** A text that merely looks like markup is no reason to refuse the story. */
function lowerSnippet(
  story: StoryLowering,
  text: string,
  { file, line, passage }: SourceSite,
): TwineBlock | undefined {
  const snippet = { name: passage, tags: [], text, file, line, textLine: line }
  return unlessRefused(() => new PassageLowering(story, snippet, true).lower())
}

function markupParser(source: StorySource, dialect: Dialect): TwineProgram['parseMarkup'] {
  const story = new StoryLowering(source, dialect)
  const parsed = new Map<SourceSite, Map<string, TwineBlock>>()
  return (text, site) =>
    entryOf(
      entryOf(parsed, site, () => new Map<string, TwineBlock>()),
      text,
      () => story.snippets.get(text) ?? lowerSnippet(story, text, site) ?? [{ kind: 'escape', site }],
    )
}

function findStart(source: StorySource, passages: Map<string, Passage>, notes: Notes): string {
  const wanted = source.start ?? 'Start'
  if (passages.has(wanted)) return wanted
  const first = [...passages.values()].find(({ special }) => !special)
  if (first && source.start === undefined) {
    const message = `The story names no starting passage, so play starts at the first one, "${first.name}".`
    notes.add(first.site, 'assumed-start', 'info', message)
    return first.name
  }
  const { file, line } = source.passages.find(({ name }) => name === 'StoryData') ?? {
    file: source.file,
    line: 1,
  }
  const problem = first
    ? {
        message: `The story starts at "${wanted}", but no passage has that name.`,
        hint: suggestName(wanted, passages.keys()),
      }
    : {
        message: 'This story has no passages.',
        hint: 'In Twee, a passage begins with a line such as ":: Start".',
      }
  throw new ProblemError({ code: 'no-start', ...problem, file, line })
}

function noteFormat({ dialect, notes }: StoryLowering, site: SourceSite): void {
  if (dialect === HARLOWE || dialect === SUGARCUBE) return
  const message = `Only Harlowe and SugarCube are modelled in full. Of this ${dialect.name} story only the plain links are read, and all count as always on offer.`
  notes.add(site, 'unsupported-format', 'warning', message)
}

/** The story's own JavaScript can act at any time, so what it sets is never known. */
function noteScripts({ scripts, scripted, shownByScripts, notes }: StoryLowering): TwineBlock {
  return scripts.passages.flatMap((script): TwineBlock => {
    const { sets, setsAny, targets, goesAnywhere, shows } = scripts.effectsOf(script.text)
    const escapes = setsAny || goesAnywhere || targets.length > 0
    for (const name of sets) scripted.add(name)
    for (const name of shows) shownByScripts.add(name)
    const site = siteOf(script)
    const effects = describeEffects({ sets, escapes })
    notes.parts++
    notes.notModelled(site, `The story's JavaScript is not run.${effects}`, effects ? 'warning' : 'info')
    return escapes ? [{ kind: 'escape', site }] : []
  })
}
