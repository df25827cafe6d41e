import type { Estimate } from '#shared/model/estimate'
import type { CurvesResult } from '#shared/model/game/result'
import type { Unit } from '#shared/model/quantity'

/** A figure on 2,000 plays, give or take `margin`. */
export function around(value: number | null, margin = 0, plays = 2000): Estimate {
  return value === null
    ? { value, low: null, high: null, plays: 0 }
    : { value, low: value - margin, high: value + margin, plays }
}

type Readings = Record<string, [unit: Unit, series: (number | null | Estimate)[]]>

/** A scan of attack from 10 in steps of 2, without curves. A bare number is an exact figure. */
export function scanOf(readings: Readings, more: object = {}): CurvesResult & { seedCount: number } {
  const entries = Object.entries(readings)
  const estimateOf = (item: number | null | Estimate): Estimate =>
    item !== null && typeof item === 'object' ? item : around(item)
  return {
    param: 'attack',
    values: entries[0]![1][1].map((_, index) => 10 + 2 * index),
    seedCount: 2000,
    readingInfo: entries.map(([name, [unit]]) => ({ name, unit, formula: name })),
    estimates: Object.fromEntries(entries.map(([name, [, series]]) => [name, series.map(estimateOf)])),
    readings: {},
    intervals: {},
    criticalPoint: null,
    criticalBracket: null,
    baseline: {},
    orderParameters: [],
    curves: {},
    zeroPoint: {},
    betaPermille: {},
    robustness: [],
    ...more,
  }
}
