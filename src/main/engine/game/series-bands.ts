import { entryOf } from '#shared/model/collections'
import { compareTo } from '#shared/model/estimate'
import type { PlayTrace, SeriesBands } from '#shared/model/game/trace'
import { rankOf, valueAtRank } from '../statistics/distribution'
import { countOf, tallyOf } from '../statistics/tally'

/** A chart has no room for more, and memory stays bounded. */
const MOST_POINTS = 500
/** Replays are far slower than plays; this many give steady percentiles. */
export const MOST_BAND_SEEDS = 1000

/** The values of one series over many plays. A long series is kept at every second step, or fourth, and so on. */
class Gathered {
  stride = 1
  points: number[][] = []
  /** Every play tracked it exactly as often as the first series. */
  keepsPace = true

  add(values: readonly (number | null)[]): void {
    for (; values.length > this.stride * MOST_POINTS; this.stride *= 2)
      this.points = this.points.filter((_, at) => at % 2 === 1)
    for (let at = 0; (at + 1) * this.stride <= values.length; at++) {
      const value = values[(at + 1) * this.stride - 1] ?? null
      const point = (this.points[at] ??= [])
      if (value !== null) point.push(value)
    }
  }
}

/** The spread of each tracked series, step by step, over the plays that have a number there. */
export function seriesBands(
  seriesOf: (seed: number) => PlayTrace['series'],
  seeds: Iterable<number>,
): SeriesBands[] {
  const all = new Map<string, Gathered>()
  let firstName: string | undefined
  for (const seed of seeds) {
    const series = seriesOf(seed)
    firstName ??= series[0]?.name
    const pace = series.find(({ name }) => name === firstName)?.values.length
    for (const { name, values } of series) {
      const gathered = entryOf(all, name, () => new Gathered())
      gathered.add(values)
      gathered.keepsPace &&= values.length === pace
    }
  }
  const [first, ...others] = all.values()
  const isTimed = ({ keepsPace, stride }: Gathered): boolean => keepsPace && stride === first!.stride
  const times = others.some(isTimed) ? timesOf(first!) : undefined
  return [...all].slice(times ? 1 : 0).map(([name, gathered]) => {
    const { points, stride } = gathered
    const axis =
      times && isTimed(gathered)
        ? { along: firstName!, steps: times.slice(0, points.length) }
        : { along: null, steps: points.map((_, at) => (at + 1) * stride) }
    return { name, ...axis, ...percentileLines(points) }
  })
}

/** The values of a series that counts up in equal steps and alike in every play, as days do. Else undefined. */
function timesOf({ points }: Gathered): number[] | undefined {
  const times = points.map(([time = NaN]) => time)
  const gap = times[1]! - times[0]!
  const isClock = points.every(
    (values, at) =>
      values.every((value) => value === times[at]) && compareTo(times[at]!, times[0]! + at * gap) === 0,
  )
  return gap > 0 && isClock ? times : undefined
}

function percentileLines(points: number[][]): Omit<SeriesBands, 'name' | 'along' | 'steps'> {
  const tallies = points.map((values) => (values.length > 0 ? tallyOf(Float64Array.from(values)) : null))
  const line = (percent: number): (number | null)[] =>
    tallies.map((tally) => tally && valueAtRank(tally, rankOf(countOf(tally), percent)))
  return {
    plays: points.map((values) => values.length),
    p10: line(10),
    p50: line(50),
    p90: line(90),
  }
}
