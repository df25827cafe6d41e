import type { Finding } from '#shared/model/finding'
import type { ChoiceChange } from '#shared/model/kinds/story/choices'
import { actName, quoted } from '#shared/model/kinds/story/notation'
import { chancesOf, ppmOf } from '#shared/model/kinds/story/odds'
import type { Act } from '#shared/model/kinds/story/outline'
import {
  hasDialogue,
  type ChoiceVerdict,
  type DialogueResult,
  type Rhythm,
  type StoryResult,
  type Witness,
} from '#shared/model/kinds/story/result'
import { formatQuantity } from '#shared/model/quantity'
import { own, sameJson } from '#shared/model/records'
import { capitalise, count, formatInteger, listOf } from '#shared/model/words'
import { describeOdds } from './outcomes'
import { troublePhrases } from './troubles'

/** Past this many digits, a count is given as a power of ten. */
const MOST_DIGITS = 18
const MOST_NAMED = 3
/** With more of play than this cut short, the odds of the endings alone would mislead. */
const MOST_UNFINISHED_PPM = 500_000

/** A count of paths, which may have thousands of digits: "450,208,471,680" or "3.16e15051". */
export function formatCount(digits: string): string {
  if (digits.startsWith('~')) return digits
  return digits.length <= MOST_DIGITS
    ? formatInteger(digits)
    : `${digits[0]!}.${digits.slice(1, 3)}e${digits.length - 1}`
}

/** The headline of a run: what can go wrong for a player, or else how the endings fall. */
export function storySentence(result: StoryResult, findings: readonly Finding[] = []): string {
  if (!hasDialogue(result)) return result.rhythm ? rhythmSentence(result.rhythm) : 'The story is empty.'
  const troubles = troublePhrases(result, findings)
  const clauses = troubles.length > 0 ? troubles : [unfinished(result) ?? endings(result)]
  if (result.rhythm?.i1 === false) clauses.push('the last act falls flat')
  const last = clauses.pop()!
  return `${capitalise(clauses.length > 0 ? `${clauses.join(', ')}, and ${last}` : last)}.`
}

export function rhythmSentence({ acts, i1, peak, meansRise, longestActs, tensestActs }: Rhythm): string {
  const last = acts.at(-1)!
  if (acts.length === 1)
    return `The story has one act of ${count(last.beats, 'beat')}, and its tension peaks at ${peak}.`
  const rise = meansRise ? 'rises from act to act' : 'does not rise with every act'
  const lead = i1
    ? `Tension ${rise}, and reaches its peak of ${peak} in the last act`
    : `The last act falls flat, peaking at ${last.peak} after the ${peak} of ${actName(acts.find((act) => act.peak === peak)!.act)}`
  const most = (winners: Act[], quality: string, tie: string): string =>
    winners.length === acts.length
      ? `all acts are equally ${tie}`
      : `${listOf(winners.map(actName), MOST_NAMED)} ${winners.length === 1 ? 'is' : 'are'} the ${quality}`
  return sameJson(longestActs, tensestActs)
    ? `${lead}; ${most(longestActs, 'longest and the tensest', 'long and tense')}.`
    : `${lead}; ${most(longestActs, 'longest', 'long')} and ${most(tensestActs, 'tensest', 'tense')}.`
}

export function depthSentence({ depth, odds, sample }: DialogueResult): string {
  const { shortest, longest, paths, basis, certainty } = depth
  const mean = `a playthrough takes ${formatTenths(odds.certainty === 'unknown' ? sample.meanMilli : odds.meanLengthMilli)} on average`
  if (certainty === 'unknown') {
    return shortest === null
      ? 'The search was cut off before it found a place where play stops.'
      : `The search was cut off: the shortest route seen takes ${count(shortest, 'choice')}, and ${mean}.`
  }
  if (shortest === null) return 'Play never stops: every route goes round a loop for ever.'
  const route = basis === 'playable' ? 'playable route' : 'path'
  if (paths === null || longest === null) {
    return `The shortest ${route} takes ${count(shortest, 'choice')} and ${mean}; loops leave no longest.`
  }
  const span =
    shortest === longest
      ? count(longest, 'choice')
      : `${formatInteger(shortest)} to ${count(longest, 'choice')}`
  if (paths === '1') return `There is one ${route}, of ${span}.`
  return `There are ${certainty === 'exact' ? '' : 'about '}${formatCount(paths)} ${route}s of ${span}, and ${mean}.`
}

export function mapSentence({ width, topology: { forks, merges, scenes }, depth }: DialogueResult): string {
  const parts = [
    forks.length > 0 ? count(forks.length, 'fork') : 'no forks',
    merges.length > 0 ? count(merges.length, 'merge') : 'no merges',
    ...(depth.loops.length > 0 ? [count(depth.loops.length, 'loop')] : []),
  ]
  const within = scenes.length > 0 ? ` in ${count(scenes.length, 'scene')}` : ''
  return `The story has ${count(width.nodes, 'node')}${within}, with ${listOf(parts)}.`
}

const VERDICT_PHRASES: [ChoiceVerdict, one: string, many: string][] = [
  ['fake', 'leaves the same endings open', 'leave the same endings open'],
  ['forced', 'is offered alone', 'are offered alone'],
  ['never-offered', 'is never offered', 'are never offered'],
  ['unknown', 'could not be judged', 'could not be judged'],
]

const CHANGE_PHRASES: [ChoiceChange, string][] = [
  ['route', 'the route'],
  ['variables', 'variables that are read later'],
  ['words', 'only the next words'],
  ['nothing', 'nothing'],
]

/** Undefined if no choice was seen beside another, and for a run of an earlier release. */
export function changesSentence({ choiceEffects = {} }: StoryResult): string | undefined {
  const all = Object.values(choiceEffects)
  if (all.length === 0) return undefined
  const parts = CHANGE_PHRASES.flatMap(([kind, what]) => {
    const tally = all.filter(({ changes }) => changes === kind).length
    return tally > 0 ? `${count(tally, 'changes', 'change')} ${what}` : []
  })
  const doubt = all.every(({ isProved }) => isProved) ? '' : ', where they were tried'
  return `Of ${count(all.length, 'choice')} offered beside others, ${listOf(parts)}${doubt}.`
}

export function choicesSentence({ verdicts }: DialogueResult): string {
  const all = Object.values(verdicts)
  if (all.length === 0) return 'The story has no choices.'
  const tally = (verdict: ChoiceVerdict): number => all.filter((each) => each === verdict).length
  const onlyChoice = VERDICT_PHRASES.find(([verdict]) => all.length === 1 && verdict === all[0])
  if (onlyChoice) return `The story's only choice ${onlyChoice[1]}.`
  if (tally('unknown') === all.length) return `None of the ${count(all.length, 'choice')} could be judged.`
  const others = VERDICT_PHRASES.filter(([verdict]) => tally(verdict) > 0).map(([verdict, one, many]) =>
    count(tally(verdict), one, many),
  )
  const decisive = tally('decisive')
  const lead = `${decisive === 0 ? 'None' : formatInteger(decisive)} of ${count(all.length, 'choice')} ${decisive > 1 ? 'change' : 'changes'} which endings can be reached`
  return others.length === 0 ? `${lead}.` : `${lead}; ${listOf(others)}.`
}

export function nodesSentence({ width, reach }: DialogueResult): string {
  const lost = reach.unreachableNodes.length
  const reached =
    lost > 0
      ? `${reach.certainty === 'exact' ? '' : 'At least '}${formatInteger(lost)} of ${count(width.nodes, 'node')} can never be reached`
      : reach.certainty === 'exact'
        ? 'Every node can be reached'
        : 'No node is proved unreachable'
  if (width.choices === 0) return `${reached}.`
  return `${reached}; those with choices have ${formatTenths(width.meanMilli)} on average, and the widest has ${formatInteger(width.max)}.`
}

export function witnessSentence(
  { kind, target, length, guessed }: Witness,
  { reach }: DialogueResult,
): string {
  const way = reach.certainty === 'unknown' ? 'The shortest way found' : 'The shortest way'
  const goal = {
    ending: `to ${quoted(target)}`,
    stuck: `to get stuck at ${quoted(target)}`,
    doomed: `to be at ${quoted(target)} with no ending left`,
  }[kind]
  const doubt = guessed ? ', but it rests on a value that is not known, so real play may not allow it' : ''
  return `${way} ${goal} takes ${length === 0 ? 'no choices' : count(length, 'choice')}${doubt}.`
}

/** Thousandths to one decimal place, rounded down. */
export function formatTenths(milli: number): string {
  return formatQuantity({ value: milli - (milli % 100), unit: 'milli' })
}

function unfinished({ odds, reach }: DialogueResult): string | undefined {
  const ppm = ppmOf(chancesOf(odds).unfinished)
  const reached = reach.witnesses.filter(({ kind }) => kind === 'ending').length
  if (ppm <= MOST_UNFINISHED_PPM || reached === 0) return undefined
  const share = describeOdds(ppm, odds.certainty)
  return `${reach.undecidedEndings.length > 0 ? 'at least ' : ''}${count(reached, 'ending')} can be reached, but ${share} of playthroughs run past the limit on choices`
}

function endings({ outline, reach, odds }: StoryResult & DialogueResult): string {
  const names = outline.endings.map(({ name }) => name)
  const lost = new Set(reach.unreachableEndings)
  const oddsOf = (name: string): number => ppmOf(own(chancesOf(odds).endings, name))
  const open = names.filter((name) => !lost.has(name)).sort((a, b) => oddsOf(b) - oddsOf(a))
  const sure = open.length - reach.undecidedEndings.length
  const [likeliest, rarest] = [open[0], open.at(-1)]
  // An imported story may have endings that only a whole search brings to light.
  if (open.length === 0 && (reach.certainty === 'exact' || lost.size > 0)) return 'no ending can be reached'
  if (likeliest === undefined || rarest === undefined || (sure === 0 && oddsOf(likeliest) === 0)) {
    return 'no way to an ending was found'
  }

  const chance = (name: string): string => describeOdds(oddsOf(name), odds.certainty, true)
  if (names.length === 1)
    return `${chance(likeliest)} of playthroughs reach the only ending, ${quoted(likeliest)}`
  const reached =
    sure === names.length
      ? `${sure === 2 ? 'both' : `all ${formatInteger(sure)}`} endings can be reached`
      : sure === 0
        ? `the story has ${count(names.length, 'ending')}`
        : `${sure < open.length ? 'at least ' : ''}${formatInteger(sure)} of ${count(names.length, 'ending')} can be reached`
  if (open.length === 1 && sure === 1) return `only ${reached}: ${quoted(likeliest)}, at ${chance(likeliest)}`
  if (open.length > 1 && oddsOf(rarest) === oddsOf(likeliest))
    return `${reached}, each with a chance of ${chance(rarest)}`
  return open.length > 1 && sure === open.length && odds.certainty !== 'unknown'
    ? `${reached}, from ${quoted(likeliest)} at ${chance(likeliest)} down to ${quoted(rarest)} at ${chance(rarest)}`
    : `${reached}; the likeliest is ${quoted(likeliest)}, at ${chance(likeliest)}`
}
