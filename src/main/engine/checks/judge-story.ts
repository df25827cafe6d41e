import type { ProsePiece } from '#shared/model/kinds/story/lines'
import { chancesOf, type Chance } from '#shared/model/kinds/story/odds'
import type { Certainty, DialogueResult, StoryResult } from '#shared/model/kinds/story/result'
import { formatQuantity } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import { count, formatInteger } from '#shared/model/words'
import { sampledShare } from '../story/play/odds'
import {
  within,
  type Goal,
  type GoalRange,
  type Judgement,
  type StoryFigure,
  type StorySubject,
} from './check'
import { judgeArrival } from './judge-arrival'

/** The figure lies somewhere in this range, which is a single number when it is exact. */
interface Found extends GoalRange {
  detail: string
}

type PlayedStory = StoryResult & DialogueResult

const DOUBTS = {
  estimated: 'play depends on values that are not known',
  unknown: 'the search was cut off',
}
const CERTAIN_PPM = 1_000_000

const exactly = (value: number, detail: string): Found => ({ low: value, high: value, detail })
const atLeast = (low: number, detail: string): Found => ({ low, high: Infinity, detail })
const showPpm = (ppm: number): string => formatQuantity({ value: ppm, unit: 'ppm' })
const showMilli = (milli: number): string => formatQuantity({ value: milli, unit: 'milli' })

/** A figure that is not exact passes or fails only if all that it could be does. */
export function judgeStory(subject: StorySubject, goal: Goal, result: StoryResult): Judgement {
  if ('question' in subject) return judgeArrival(subject, goal, result)
  // The parser has refused checks on a part that the story lacks.
  const dialogue = result as PlayedStory
  if (subject.kind === 'story' && subject.figure === 'depth') return judgeEveryPath(goal, dialogue)
  const found =
    subject.kind === 'act'
      ? actFigure(subject, result)
      : subject.kind === 'odds'
        ? endingOdds(subject.ending, dialogue)
        : subject.kind === 'visit'
          ? visitOdds(subject.node, dialogue)
          : FIGURES[subject.figure as Exclude<StoryFigure, 'depth'>](dialogue)
  return { status: statusOf(found, goal), detail: found.detail }
}

function statusOf({ low, high }: GoalRange, goal: Goal): Judgement['status'] {
  if (within(low, goal) && within(high, goal)) return 'pass'
  return high < goal.low || low > goal.high ? 'fail' : 'unmeasured'
}

function judgeEveryPath(goal: Goal, result: PlayedStory): Judgement {
  const ends = [FIGURES.shortest(result), FIGURES.longest(result)]
  const statuses = ends.map((found) => statusOf(found, goal))
  const status = (['fail', 'unmeasured'] as const).find((each) => statuses.includes(each)) ?? 'pass'
  return { status, detail: ends.map(({ detail }) => detail).join(' ') }
}

function actFigure({ figure, act }: StorySubject & { kind: 'act' }, { rhythm }: StoryResult): Found {
  const found = rhythm?.acts.find((each) => String(each.act) === act)
  // Its tags may stand on passages that are only shown inside others.
  if (!found) return atLeast(-Infinity, `Act ${act} has no beats.`)
  const { sharePermille, meanMilli, peak } = found
  if (figure === 'peak') return exactly(peak, `Act ${act} peaks at ${peak}.`)
  return figure === 'share'
    ? exactly(
        sharePermille,
        `Act ${act} has ${formatQuantity({ value: sharePermille, unit: 'permille' })} of the beats.`,
      )
    : exactly(meanMilli, `The mean tension of act ${act} is ${showMilli(meanMilli)}.`)
}

function endingOdds(ending: string, { odds, reach }: DialogueResult): Found {
  if (reach.unreachableEndings.includes(ending)) return exactly(0, `No player can reach ${ending}.`)
  const ppm = own(chancesOf(odds).endings, ending)
  // An imported story's endings are only settled by the search.
  if (ppm === undefined) {
    const high = reach.certainty === 'exact' ? 0 : CERTAIN_PPM
    return { low: 0, high, detail: `Play was not found to end at ${ending}.` }
  }
  return chance(ending, ppm, odds.certainty, !reach.undecidedEndings.includes(ending))
}

function visitOdds(node: string, { outline, odds, reach, depth, sample, lines }: PlayedStory): Found {
  if (reach.unreachableNodes.includes(node)) return exactly(0, `No player can reach ${node}.`)
  const at = outline.nodes.findIndex(({ id }) => id === node)
  const what = `visiting ${node}`
  if (at < 0)
    return {
      low: 0,
      high: reach.certainty === 'exact' ? 0 : CERTAIN_PPM,
      detail: `Play was not found to visit ${node}.`,
    }
  const isSeen = (piece: ProsePiece): boolean =>
    piece.node === node && piece.verdict === 'seen' && !piece.guessed
  const possible = reach.certainty === 'exact' || lines?.pieces.some(isSeen) === true
  const sampled = (ppm: number): Found =>
    chance(
      what,
      sampledShare(Math.round((ppm * sample.count) / CERTAIN_PPM), sample.count),
      'unknown',
      possible,
    )
  if (odds.certainty === 'unknown') return sampled(odds.sampledVisitPpm[at]!)
  // With nothing unknown in play, a figure is an estimate only because a costly loop left it to the sample.
  if (odds.visitCertainty !== 'exact' && depth.certainty === 'exact') return sampled(odds.visitPpm[at]!)
  return chance(
    what,
    odds.visitPpm[at]!,
    odds.certainty === 'exact' ? odds.visitCertainty : odds.certainty,
    possible,
  )
}

/** A piece that is seen only by way of a guess may be never shown too. */
function linesNeverShown({ lines }: PlayedStory): Found {
  if (!lines) return atLeast(0, 'The lines were not measured.')
  const undecided = lines.unknown + lines.pieces.filter(({ guessed }) => guessed).length
  const more = undecided > 0 ? `, and ${formatInteger(undecided)} more may be` : ''
  const detail = `${count(lines.never, 'piece of prose is', 'pieces of prose are')} never shown${more}.`
  return { low: lines.never, high: lines.never + undecided, detail }
}

/** What is proved possible must miss a goal of 0, however rare it is. */
function chance(what: string, ppm: Chance, certainty: Certainty, possible: boolean): Found {
  const lead = `The odds of ${what} are`
  const least = Number(possible)
  const proof = possible ? ' It can happen.' : ''
  if (typeof ppm !== 'number') {
    const detail = `${lead} ${showPpm(ppm.lowPpm)} to ${showPpm(ppm.highPpm)}, by the sample.`
    return {
      low: Math.max(least, ppm.lowPpm),
      high: ppm.highPpm,
      detail: ppm.lowPpm > 0 ? detail : detail + proof,
    }
  }
  if (certainty !== 'exact') {
    return {
      low: least,
      high: CERTAIN_PPM,
      detail: `${lead} estimated at ${showPpm(ppm)}: ${DOUBTS[certainty]}.${proof}`,
    }
  }
  return ppm < least
    ? exactly(least, `${lead} under ${showPpm(least)}, but it can happen.`)
    : exactly(ppm, `${lead} ${showPpm(ppm)}.`)
}

function counted(amount: number, complete: boolean, noun: string): Found {
  return complete
    ? exactly(amount, `The story has ${count(amount, noun)}.`)
    : atLeast(amount, `The story has at least ${count(amount, noun)}, and may have more.`)
}

function pathLength(which: 'shortest' | 'longest', { depth }: DialogueResult): Found {
  const { certainty, [which]: length } = depth
  if (certainty === 'exact') {
    if (length !== null) return exactly(length, `The ${which} path has ${count(length, 'choice')}.`)
    return exactly(
      Infinity,
      which === 'shortest' ? 'Play can stop nowhere.' : 'A loop makes paths of any length.',
    )
  }
  const seen = length === null ? 'is not known' : `found has ${count(length, 'choice')}`
  return atLeast(0, `The ${which} path ${seen}: ${DOUBTS[certainty]}.`)
}

const FIGURES: Record<Exclude<StoryFigure, 'depth'>, (result: PlayedStory) => Found> = {
  stuck: ({ odds, reach }) =>
    chance('being stuck', chancesOf(odds).stuck, odds.certainty, reach.stuckNodes.length > 0),
  unfinished: ({ odds }) => chance('not finishing', chancesOf(odds).unfinished, odds.certainty, false),
  shortest: (result) => pathLength('shortest', result),
  longest: (result) => pathLength('longest', result),
  'mean-depth': ({ odds, sample }) => {
    if (odds.certainty === 'unknown') {
      return exactly(sample.meanMilli, `The sample's mean depth is ${showMilli(sample.meanMilli)}.`)
    }
    const mean = showMilli(odds.meanLengthMilli)
    return odds.certainty === 'exact'
      ? exactly(odds.meanLengthMilli, `The mean depth is ${mean}.`)
      : atLeast(0, `The mean depth is estimated at ${mean}: ${DOUBTS.estimated}.`)
  },
  states: ({ states }) => counted(Number(states.count) + Number(!states.complete), states.complete, 'state'),
  width: ({ width }) => exactly(width.max, `The widest node has ${count(width.max, 'choice')}.`),
  'fake-choices': ({ verdicts }) => {
    const all = Object.values(verdicts)
    return counted(all.filter((each) => each === 'fake').length, !all.includes('unknown'), 'fake choice')
  },
  'lines-never-shown': linesNeverShown,
  'unreachable-nodes': ({ reach }) =>
    counted(reach.unreachableNodes.length, reach.certainty === 'exact', 'unreachable node'),
}
