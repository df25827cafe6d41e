import { unique } from '#shared/model/collections'
import type { ComparedFault, OddsShift, StoryDifference } from '#shared/model/compare/story-difference'
import { quoted } from '#shared/model/kinds/story/notation'
import { isSearchedWhole, type StoryResult } from '#shared/model/kinds/story/result'
import { formatQuantity } from '#shared/model/quantity'
import { count, listOf } from '#shared/model/words'
import { formatOddsShift } from '../../compare/format-figure'
import { deadLinesClause, liveLinesClause } from './compare-lines'

/** Lesser news is told only while the sentence has fewer clauses than this. */
const MOST_EFFECTS_TOLD = 3
const MOST_NAMED = 3
/** The first has a clause of its own, and the rest say how large a story is, not how it plays. */
const UNTOLD_FIGURES = [
  'stuck',
  'nodes',
  'choices',
  'states',
  'width/max',
  'width/mean',
  'lines/seen',
  'lines/never',
  'lines/unknown',
]

type Clause = string | false | undefined

interface Compared {
  story: StoryDifference
  before: StoryResult
  after: StoryResult
}

/** The `news` is what got worse and then what got better. What is still wrong is `standing`, and is always told. */
export function storyEffects(compared: Compared): { news: string[]; standing: string[] } {
  const told = (clauses: Clause[]): string[] => clauses.filter((clause) => typeof clause === 'string')
  // Lines die and come alive with every trap, link and ending, so they are news only by themselves.
  const orElse = (clauses: Clause[], lines: Clause): string[] =>
    told(clauses.some(Boolean) ? clauses : [lines])
  const grave = [
    ...orElse(harms(compared), deadLinesClause(compared.story)),
    ...orElse(cures(compared), liveLinesClause(compared.story)),
  ]
  const standing = told(troublesLeft(compared))
  const room = Math.max(0, MOST_EFFECTS_TOLD - grave.length - standing.length)
  return {
    news: [...grave, ...told(lesserNews(compared.story, grave.length === 0)).slice(0, room)],
    standing,
  }
}

function harms({ story, after }: Compared): Clause[] {
  const doomed = trapsWorthNaming(story.newlyDoomed, story.newlyStuck, after)
  return [
    faultClause(story.newFaults, 'broken-link', 'new'),
    faultClause(story.newFaults, 'engine-error', 'new'),
    story.newlyStuck.length > 0 && `players can now get stuck at ${names(story.newlyStuck)}`,
    doomed.length > 0 && `players can now be trapped at ${names(doomed)}, with no way to any ending`,
    named('ending', story.endingsLost, 'can no longer be reached'),
    story.newlyFlat && 'the last act now falls flat',
  ]
}

function cures({ story, after }: Compared): Clause[] {
  const { stuck, doomed } = trapsLifted(story)
  const faults = [...story.newFaults, ...story.standingFaults]
  const trapped = [story.newlyStuck, story.stillStuck, story.newlyDoomed, story.stillDoomed].flat()
  const isClear = isSearchedWhole(after) && trapped.length === 0 && faults.length === 0
  const deleted = (ids: string[]): string => (ids.length > 1 ? 'which were deleted' : 'which was deleted')
  const lifted = (kept: string[], removed: string[], allClear: string, noun: string): Clause => {
    const all = [...kept, ...removed]
    if (all.length === 0) return false
    if (isClear) return `${allClear} at ${names(all)}${kept.length === 0 ? `, ${deleted(all)}` : ''}`
    const [plural, fate] = [all.length > 1, kept.length > 0 ? 'gone' : 'deleted']
    const verb = fate === 'gone' ? (plural ? 'are' : 'is') : plural ? 'were' : 'was'
    return `the ${noun}${plural ? 's' : ''} at ${names(all)} ${verb} ${fate}`
  }
  const mended = (kind: ComparedFault['kind']): Clause => {
    const { length } = story.mendedFaults.filter((fault) => fault.kind === kind)
    return length > 0 && `${count(length, FAULT_NOUNS[kind])} ${length > 1 ? 'are' : 'is'} gone`
  }
  return [
    named('ending', story.endingsGained, 'can now be reached'),
    // The nodes that only led to a dead end are freed with it, which is no news.
    lifted(stuck, story.stuckRemoved, 'players no longer get stuck', 'dead end') ||
      lifted(doomed, story.doomedRemoved, 'players are no longer trapped', 'trap'),
    mended('broken-link'),
    mended('engine-error'),
    story.noLongerFlat && 'the last act no longer falls flat',
  ]
}

/** A node that went from one kind of trap to the other was not mended. */
export function trapsLifted(story: StoryDifference): { stuck: string[]; doomed: string[] } {
  const trapped = new Set([story.newlyStuck, story.stillStuck, story.newlyDoomed, story.stillDoomed].flat())
  const freed = (ids: string[]): string[] => ids.filter((id) => !trapped.has(id))
  return { stuck: freed(story.noLongerStuck), doomed: freed(story.noLongerDoomed) }
}

function troublesLeft({ story, before, after }: Compared): Clause[] {
  const { stillStuck, stuckShift, trapsNotFound } = story
  const stillIf = (earlier: string[] = []): string => (earlier.length > 0 ? 'still ' : '')
  const doomed = trapsWorthNaming(story.stillDoomed, [...stillStuck, ...story.newlyStuck], after)
  const share = stuckShift ? `, and the ${odds(stuckShift, 'being stuck')}` : ''
  return [
    stillStuck.length > 0 &&
      `players can ${stillIf(before.reach?.stuckNodes)}get stuck at ${names(stillStuck)}${share}`,
    doomed.length > 0 && `players can ${stillIf(before.reach?.doomedNodes)}be trapped at ${names(doomed)}`,
    trapsNotFound.length > 0 &&
      `the search could not tell whether players are still trapped at ${names(trapsNotFound)}`,
    faultClause(story.standingFaults, 'broken-link', 'standing'),
  ]
}

/** Nearest the start first. Beside a dead end only loops are named, as the rest may merely lead to it. */
function trapsWorthNaming(doomed: string[], deadEnds: string[], { reach, depth }: StoryResult): string[] {
  const inLoops = new Set(depth?.loops.flat())
  const distances = new Map(
    reach?.witnesses.filter(({ kind }) => kind === 'doomed').map(({ target, length }) => [target, length]),
  )
  return doomed
    .filter((id) => deadEnds.length === 0 || (inLoops.has(id) && !deadEnds.includes(id)))
    .sort((a, b) => (distances.get(a) ?? 0) - (distances.get(b) ?? 0))
}

export const FAULT_NOUNS: Record<ComparedFault['kind'], string> = {
  'broken-link': 'broken link',
  'engine-error': 'engine error',
}

function faultClause(all: ComparedFault[], kind: ComparedFault['kind'], age: 'new' | 'standing'): Clause {
  const faults = all.filter((fault) => fault.kind === kind)
  if (faults.length === 0) return false
  const noun = `${age === 'new' ? 'new ' : ''}${FAULT_NOUNS[kind]}`
  const still = age === 'new' ? '' : 'still '
  const amount = faults.length > 1 ? `are ${still}${count(faults.length, noun)}` : `is ${still}a ${noun}`
  const where = (preposition: string, found: (string | undefined)[]): string => {
    const known = found.filter((name) => name !== undefined)
    return known.length === found.length ? ` ${preposition} ${names(unique(known))}` : ''
  }
  const targets =
    kind === 'broken-link'
      ? where(
          'to',
          faults.map(({ cause }) => cause),
        )
      : ''
  return `there ${amount}${targets}${where(
    'in',
    faults.map(({ node }) => node),
  )}`
}

function lesserNews(story: StoryDifference, isAllTheNews: boolean): Clause[] {
  const shift = story.oddsShifts.find(
    ({ ending }) => ![...story.endingsGained, ...story.endingsLost].includes(ending),
  )
  const figure = story.figures.find(
    ({ key, before, after }) => !UNTOLD_FIGURES.includes(key) && before !== null && after !== null,
  )
  const shown = (value: number | null): string => formatQuantity({ value, unit: figure!.unit })
  const isStuckTold = story.stillStuck.length > 0 || !isAllTheNews
  return [
    !isStuckTold && story.stuckShift !== null && `the ${odds(story.stuckShift, 'being stuck')}`,
    shift && `the ${odds(shift, quoted(shift.ending))}`,
    named('node', story.newlyUnreachable, 'is now unreachable', 'are now unreachable'),
    story.verdicts.length > 0 &&
      `${count(story.verdicts.length, 'choice has', 'choices have')} a new verdict`,
    isAllTheNews &&
      !shift &&
      figure &&
      `${figure.label.toLowerCase()} went from ${shown(figure.before)} to ${shown(figure.after)}`,
  ]
}

function odds({ beforePpm, afterPpm, estimated }: OddsShift, outcome: string): string {
  return `${estimated ? 'estimated ' : ''}odds of ${outcome} went ${formatOddsShift(beforePpm, afterPpm)}`
}

function named(noun: string, ids: string[], one: string, many = one): Clause {
  return (
    ids.length > 0 && `the ${noun}${ids.length > 1 ? 's' : ''} ${names(ids)} ${ids.length > 1 ? many : one}`
  )
}

function names(ids: string[]): string {
  return listOf(ids.map(quoted), MOST_NAMED)
}
