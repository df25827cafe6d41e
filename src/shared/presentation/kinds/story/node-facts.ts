import type { ChoiceShift } from '#shared/model/kinds/story/choices'
import { formatOdds, formatRange, roundOddsDown } from '#shared/model/kinds/story/notation'
import type { OutlineChoice } from '#shared/model/kinds/story/outline'
import type { ChoiceVerdict, DialogueResult } from '#shared/model/kinds/story/result'
import { rangesAt } from '#shared/model/kinds/story/variables'
import { formatQuantity } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import { listOf } from '#shared/model/words'
import { CHANGES } from './labels'
import type { PlayedStory } from './outcomes'

const MOST_NAMED = 4
/** A tenth of a percentage point, in ppm. */
const TENTH = 1_000

export type NodeTrouble = 'stuck' | 'doomed' | 'unreachable'

/** What is proved to be wrong at each node, by id. Where several hold, the gravest. */
export function troublesOf({ reach }: DialogueResult): Map<string, NodeTrouble> {
  const each = (ids: string[], trouble: NodeTrouble): [string, NodeTrouble][] =>
    ids.map((id) => [id, trouble])
  return new Map([
    ...each(reach.unreachableNodes, 'unreachable'),
    ...each(reach.doomedNodes, 'doomed'),
    ...each(reach.stuckNodes, 'stuck'),
  ])
}

/** The chance of coming to a node. */
export function visitOf(
  { odds }: DialogueResult,
  node: number,
  trouble: NodeTrouble | undefined,
): { value: number; text: string } {
  if (trouble === 'unreachable') return { value: 0, text: '0%' }
  const value = (odds.certainty === 'unknown' ? odds.sampledVisitPpm : odds.visitPpm)[node]!
  if (visitsAreExact(odds)) return { value, text: formatOdds(value, true) }
  return { value, text: value === 0 ? 'not seen' : `≈${formatOdds(value)}` }
}

export function visitsAreExact(odds: DialogueResult['odds']): boolean {
  return odds.certainty === 'exact' && odds.visitCertainty === 'exact'
}

/** "2" or "1 to 3". Null at an ending, and where play never came. */
export function offeredAt({ width: { available } }: DialogueResult, node: number): string | null {
  const [fewest, most] = [available.fewest[node] ?? null, available.most[node] ?? null]
  if (fewest === null || most === null) return null
  const range = fewest === most ? String(most) : `${fewest} to ${most}`
  return available.certainty === 'exact' ? range : `≈${range}`
}

export function verdictOf({ verdicts }: DialogueResult, { key }: OutlineChoice): ChoiceVerdict {
  return own(verdicts, key) ?? 'unknown'
}

/** "+12.5 pts for By Hand". Null unless the choice is fake and moves the odds. */
export function shiftOf(
  { shifts }: DialogueResult,
  { key }: OutlineChoice,
): { value: number; text: string } | null {
  const shift = own(shifts.byChoice, key)
  if (!shift) return null
  return { value: shift.ppm, text: `${formatPoints(roundOddsDown(shift.ppm))} for ${shift.ending}` }
}

/** "Variables read later: love", or "Nothing, where tried". Null if it was never seen beside another choice. */
export function changeOf(story: PlayedStory, { key }: OutlineChoice): { value: string; text: string } | null {
  const effect = own(story.choiceEffects ?? {}, key)
  if (!effect) return null
  const { changes, isProved, variables } = effect
  const names = variables ? `: ${listOf(variables, MOST_NAMED)}` : ''
  // To say that it changes some variables claims no more than was seen.
  const doubt = isProved || changes === 'variables' ? '' : ', where tried'
  return { value: changes, text: CHANGES[changes] + names + doubt }
}

/** "up to +12.5 pts for Dawn", or if sampled "≈+3.1 pts for Dawn (+1.2 pts to +5 pts)". */
export function oddsMovedBy(
  story: PlayedStory,
  choice: OutlineChoice,
): { value: number; text: string } | null {
  // A run of an earlier release has this only for fake choices.
  const shift: ChoiceShift | undefined = story.choiceEffects
    ? own(story.choiceEffects, choice.key)?.odds
    : own(story.shifts.byChoice, choice.key)
  if (!shift) return null
  const { ppm, ending, interval } = shift
  if (!interval) return { value: ppm, text: `up to ${formatPoints(roundOddsDown(ppm))} for ${ending}` }
  const [low, high] = [Math.floor(interval[0] / TENTH) * TENTH, Math.ceil(interval[1] / TENTH) * TENTH]
  const range = `(${formatPoints(low)} to ${formatPoints(high)})`
  const size = low <= 0 && high >= 0 ? 'not clearly,' : `≈${formatPoints(Math.trunc(ppm / TENTH) * TENTH)}`
  return { value: ppm, text: `${size} for ${ending} ${range}` }
}

function formatPoints(ppm: number): string {
  const sign = ppm === 0 ? '' : ppm < 0 ? '−' : '+'
  return sign + formatQuantity({ value: ppm, unit: 'ppm' }, { change: 'size' })
}

export interface RangeFact {
  name: string
  /** "0 to 4" */
  text: string
  /** How sure that is: "exact", "seen so far" or "proved bound". */
  basis: string
}

/** Each number's least and greatest value on arriving at a node. */
export function rangeFactsAt(story: PlayedStory, node: number): RangeFact[] {
  return rangesAt(story, node).flatMap(({ name, seen, proved: [least, most] }): RangeFact | [] => {
    const bound =
      least !== null && most !== null
        ? formatRange(least, most)
        : least !== null
          ? `at least ${least}`
          : most !== null && `at most ${most}`
    if (!seen) return bound ? { name, text: bound, basis: 'proved bound' } : []
    const isExact = seen[0] === least && seen[1] === most
    const basis = isExact ? 'exact' : bound ? `seen so far; proved bound: ${bound}` : 'seen so far'
    return { name, text: formatRange(...seen), basis }
  })
}
