import { addSteps, roundStep } from '#shared/model/decimal'
import type { Histogram, Percentiles } from '#shared/model/game/result'
import { roundDown, roundUp } from './integers'
import { countOf, endsOf, isWholeTally, oncePerTally, type Tally } from './tally'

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
export const spreadOf = oncePerTally((tally): Spread => {
  const [count, [least, most]] = [countOf(tally), endsOf(tally)]
  const sum = sumOver(tally, 1)
  if (least === most) return { count, sum, mean: least, stdev: 0, kurtosis: 0 }
  const mean = Number.isFinite(sum) ? sum / count : sumOver(tally, count)
  // Distances are shares of the largest, so that their powers cannot overflow.
  const reach = Math.max(mean - least, most - mean)
  let [squares, fourths] = [0, 0]
  for (const { values, counts } of tally) {
    for (let at = 0; at < values.length; at++) {
      const distance = (values[at]! - mean) / reach
      const square = distance * distance
      squares += square * counts[at]!
      fourths += square * square * counts[at]!
    }
  }
  const stdev = reach * Math.sqrt(squares / (count - 1))
  return { count, sum, mean, stdev, kurtosis: (count * fourths) / (squares * squares) }
})

function sumOver(tally: Tally, divisor: number): number {
  let sum = 0
  for (const { values, counts } of tally)
    for (let at = 0; at < values.length; at++) sum += (values[at]! / divisor) * counts[at]!
  return sum
}

/** A percentile is the least value with at least that share of all at or below it. Ranks count from 1. */
export function rankOf(count: number, percent: number): number {
  return Math.max(1, roundUp((percent * count) / 100))
}

/** A rank beyond either end gives that end. */
export function valueAtRank(tally: Tally, rank: number): number {
  let seen = 0
  for (const page of tally) {
    if (seen + page.total < rank) {
      seen += page.total
      continue
    }
    const { values, counts } = page
    for (let at = 0; at < values.length; at++) if ((seen += counts[at]!) >= rank) return values[at]!
  }
  return endsOf(tally)[1]
}

export function percentilesOf(tally: Tally): Percentiles {
  const count = countOf(tally)
  return percentilesBy((percent) => valueAtRank(tally, rankOf(count, percent)))
}

export function percentilesBy(at: (percent: number) => number): Percentiles {
  return { min: at(0), p5: at(5), p25: at(25), p50: at(50), p75: at(75), p95: at(95), max: at(100) }
}

export function histogramOf(tally: Tally): Histogram {
  const [least, most] = endsOf(tally)
  const { start, width, binOf } = (isWholeTally(tally) ? wholeBins : decimalBins)(least, most)
  const bins = new Array<number>(binOf(most) + 1).fill(0)
  for (const { values, counts, total } of tally) {
    const first = binOf(values[0]!)
    if (first === binOf(values[values.length - 1]!)) bins[first]! += total
    else for (let at = 0; at < values.length; at++) bins[binOf(values[at]!)]! += counts[at]!
  }
  return { start, width, counts: bins }
}

type Bins = Omit<Histogram, 'counts'> & { binOf: (value: number) => number }

/** The span of two safe integers need not be safe, and then takes BigInt. */
function wholeBins(start: number, max: number): Bins {
  const offsetOf = (value: number): bigint => BigInt(value) - BigInt(start)
  const width = roundStep(Number(offsetOf(max) / BigInt(MOST_BINS) + 1n))
  const binOf = Number.isSafeInteger(max - start)
    ? (value: number) => (value - start - ((value - start) % width)) / width
    : (value: number) => Number(offsetOf(value) / BigInt(width))
  return { start, width, binOf }
}

function decimalBins(min: number, max: number): Bins {
  // Values that differ only in their last digits share one bin.
  const least = Math.max(max / (MOST_BINS - 2) - min / (MOST_BINS - 2), Math.abs(max) * 1e-9, 1e-200)
  const width = roundStep(least)
  const first = roundDown(min / width)
  return { start: addSteps(0, width, first), width, binOf: (value) => roundDown(value / width) - first }
}
