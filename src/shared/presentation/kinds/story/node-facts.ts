import { formatOdds, roundOddsDown } from '#shared/model/kinds/story/notation'
import type { OutlineChoice } from '#shared/model/kinds/story/outline'
import type { ChoiceVerdict, DialogueResult } from '#shared/model/kinds/story/result'
import { formatQuantity } from '#shared/model/quantity'
import { own } from '#shared/model/records'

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
  const points = formatQuantity({ value: roundOddsDown(shift.ppm), unit: 'ppm' }, { change: 'size' })
  return { value: shift.ppm, text: `${shift.ppm < 0 ? '−' : '+'}${points} for ${shift.ending}` }
}
