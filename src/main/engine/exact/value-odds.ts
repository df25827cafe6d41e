import type { ValueOdds } from '#shared/model/game/exact'
import type { Summary } from '../estimates/summary'
import { shareOf, Sum, sumOf } from '../statistics/chances'
import { flatten, joinTallies } from '../statistics/tally'

/** Of a summary whose counts are chances. Past `mostRows` values, neighbours share a row. */
export function valueOddsOf({ tallies, isPooled }: Summary, unweighed: number, mostRows: number): ValueOdds {
  const { values, counts } = flatten(joinTallies(tallies))
  const width = Math.ceil(values.length / mostRows)
  const starts = Array.from({ length: Math.ceil(values.length / width) }, (_, row) => row * width)
  const chances = starts.map((start) => sumOf(counts.subarray(start, start + width)))
  // Each side is added up from its own end, since one less a near certainty would lose the digits of a rare value.
  const [below, above] = [sumsBefore(chances), sumsBefore(chances.toReversed()).reverse()]
  return {
    values: starts.map((start) => values[start]!),
    ...(width > 1 && { lastValues: starts.map((start) => values[start + width - 1] ?? values.at(-1)!) }),
    exactly: chances.map((chance, row) => shareOf(chance, below[row]! + above[row]!, unweighed)),
    atLeast: chances.map((chance, row) => shareOf(chance + above[row]!, below[row]!, unweighed)),
    atMost: chances.map((chance, row) => shareOf(chance + below[row]!, above[row]!, unweighed)),
    leeway: isPooled && unweighed > 0 ? null : shareOf(unweighed, sumOf(chances)),
  }
}

function sumsBefore(terms: readonly number[]): number[] {
  const sum = new Sum()
  return terms.map((term) => {
    const before = sum.value
    sum.add(term)
    return before
  })
}
