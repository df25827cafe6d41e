import { compareTo, isWeighed } from '#shared/model/estimate'
import { formatQuantity, type Unit } from '#shared/model/quantity'
import { listOf } from '#shared/model/words'
import { clearlyDiffer, isFlat, standsAbove, type Entry } from './ranking'
import type { Subject } from './wording'

export const MOST_RIVALS_TOLD = 2

/**
 * What follows the subject: "are highest with policy careful (62%) and lowest with greedy (40%)".
 * `entries` are ranked, and `kind` says what they are. At least one must have a value.
 */
export function rankingClause(
  { verb }: Subject,
  kind: string,
  entries: readonly Entry[],
  unit: Unit,
): string {
  const known = entries.filter(({ estimate }) => estimate.value !== null)
  const estimates = known.map(({ estimate }) => estimate)
  const [top, bottom] = [known[0]!, known.at(-1)!]
  const show = ({ estimate }: Entry): string => formatQuantity({ ...estimate, unit })
  const near = isWeighed(top.estimate) ? 'within the bounds of' : 'within noise of'
  if (known.length === 1) return `${verb('come')} to ${show(top)} with ${kind} ${top.name}`
  if (isFlat(estimates))
    return `${verb('come')} to ${show(top)} with every ${kind}${known.length < entries.length ? ' that has a value' : ''}`
  if (!clearlyDiffer(estimates))
    return `${verb('show')} no clear difference by ${kind}: ${top.name} (${show(top)}) is ${near} ${bottom.name} (${show(bottom)})`

  const end = (entry: Entry, others: Entry[], isClearOf: (other: Entry) => boolean): string => {
    const rivals = others.filter((other) => !isClearOf(other))
    const isTie = rivals.every(({ estimate }) => compareTo(estimate.value!, entry.estimate.value!) === 0)
    const names = listOf(
      rivals.map(({ name }) => name),
      MOST_RIVALS_TOLD,
    )
    return `${entry.name} (${show(entry)}${names && `, ${isTie ? 'level with' : near} ${names}`})`
  }
  const highest = end(top, known.slice(1), (other) => standsAbove(top.estimate, other.estimate, known.length))
  const lowest = end(bottom, known.slice(0, -1).reverse(), (other) =>
    standsAbove(other.estimate, bottom.estimate, known.length),
  )
  return `${verb('are')} highest with ${kind} ${highest} and lowest with ${lowest}`
}
