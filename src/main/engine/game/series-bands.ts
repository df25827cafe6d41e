import type { PlayTrace, SeriesBands } from '#shared/model/game/trace'
import { percentilesOf } from '../statistics/distribution'
import { tallyOf } from '../statistics/tally'

/** A chart has no room for more, and memory stays bounded. */
const MOST_POINTS = 2000

/** The spread of each tracked series, point by point, over the plays that have a number there. Null if none has. */
export function seriesBands(
  seriesOf: (seed: number) => PlayTrace['series'],
  seeds: Iterable<number>,
): SeriesBands[] {
  const valuesByPoint = new Map<string, number[][]>()
  for (const seed of seeds) {
    for (const { name, values } of seriesOf(seed)) {
      const points = valuesByPoint.get(name) ?? []
      valuesByPoint.set(name, points)
      values.slice(0, MOST_POINTS).forEach((value, at) => {
        points[at] ??= []
        if (value !== null) points[at].push(value)
      })
    }
  }
  return Array.from(valuesByPoint, ([name, points]) => {
    const spreads = points.map((values) =>
      values.length > 0 ? percentilesOf(tallyOf(Float64Array.from(values))) : undefined,
    )
    const line = (key: 'p5' | 'p25' | 'p50' | 'p75' | 'p95'): (number | null)[] =>
      spreads.map((spread) => spread?.[key] ?? null)
    const plays = points.map((values) => values.length)
    return {
      name,
      plays,
      p5: line('p5'),
      p25: line('p25'),
      p50: line('p50'),
      p75: line('p75'),
      p95: line('p95'),
    }
  })
}
