import { addSteps, roundStep } from '#shared/model/decimal'
import type { Histogram, Percentiles } from '#shared/model/game/result'
import { roundDown, roundUp } from './integers'
import { countOf, isWholeTally, type Tally } from './tally'

const MOST_BINS = 40

export interface Spread {
  count: number
  sum: number
  mean: number
  /** Of a sample, so over one less than the count. 0 for a single value. */
  stdev: number
  /** 3 for a normal curve, and far more if a few values lie far out. */
  kurtosis: number
}

/** Of a tally that is not empty. */
export function spreadOf(tally: Tally): Spread {
  const { values, counts } = tally
  const count = countOf(tally)
  const sumOf = (term: (value: number) => number): number =>
    values.reduce((total, value, at) => total + term(value) * counts[at]!, 0)
  const sum = sumOf((value) => value)
  if (values.length === 1) return { count, sum, mean: values[0]!, stdev: 0, kurtosis: 0 }
  const mean = Number.isFinite(sum) ? sum / count : sumOf((value) => value / count)
  // Distances are shares of the largest, so that their powers cannot overflow.
  const reach = Math.max(mean - values[0]!, values.at(-1)! - mean)
  const square = (value: number): number => ((value - mean) / reach) * ((value - mean) / reach)
  const [squares, fourths] = [sumOf(square), sumOf((value) => square(value) * square(value))]
  const stdev = reach * Math.sqrt(squares / (count - 1))
  return { count, sum, mean, stdev, kurtosis: (count * fourths) / (squares * squares) }
}

/** A percentile is the least value with at least that share of all at or below it. Ranks count from 1. */
export function rankOf(count: number, percent: number): number {
  return Math.max(1, roundUp((percent * count) / 100))
}

/** A rank beyond either end gives that end. */
export function valueAtRank({ values, counts }: Tally, rank: number): number {
  let seen = 0
  return values.at(counts.findIndex((count) => (seen += count) >= rank))!
}

export function percentilesOf(tally: Tally): Percentiles {
  const count = countOf(tally)
  return percentilesBy((percent) => valueAtRank(tally, rankOf(count, percent)))
}

export function percentilesBy(at: (percent: number) => number): Percentiles {
  return { min: at(0), p5: at(5), p25: at(25), p50: at(50), p75: at(75), p95: at(95), max: at(100) }
}

export function histogramOf(tally: Tally): Histogram {
  const { values, counts } = tally
  const { start, width, binOf } = (isWholeTally(tally) ? wholeBins : decimalBins)(values[0]!, values.at(-1)!)
  const bins = new Array<number>(binOf(values.at(-1)!) + 1).fill(0)
  values.forEach((value, at) => (bins[binOf(value)]! += counts[at]!))
  return { start, width, counts: bins }
}

type Bins = Omit<Histogram, 'counts'> & { binOf: (value: number) => number }

/** In BigInt, because the span of two safe integers need not be safe. */
function wholeBins(start: number, max: number): Bins {
  const offsetOf = (value: number): bigint => BigInt(value) - BigInt(start)
  const width = roundStep(Number(offsetOf(max) / BigInt(MOST_BINS) + 1n))
  return { start, width, binOf: (value) => Number(offsetOf(value) / BigInt(width)) }
}

function decimalBins(min: number, max: number): Bins {
  // Values that differ only in their last digits share one bin.
  const least = Math.max(max / (MOST_BINS - 2) - min / (MOST_BINS - 2), Math.abs(max) * 1e-9, 1e-200)
  const width = roundStep(least)
  const first = roundDown(min / width)
  return { start: addSteps(0, width, first), width, binOf: (value) => roundDown(value / width) - first }
}
