import { isMean, scaleOf, type Aggregate } from '../formulas/formula'
import { spreadOf, valueAtRank } from '../statistics/distribution'
import { percentileRanks, spanOf, Z_95, type Interval } from '../statistics/intervals'
import { criticalT } from '../statistics/student'
import { countOf, endsOf, firstPassing, flatten, joinTallies } from '../statistics/tally'
import { SEED_GROUPS, type Summary } from './summary'

const RESAMPLES = 800
const TAIL = 0.025
/** A resampled percentile is sought among this many values, within this many standard errors of it. */
const CANDIDATES = { most: 256, reach: 10 }

/** How much each group of seeds counts in one resample. */
export type Weights = Float64Array

let lastDrawn: { key: string; resamples: Weights[] } | undefined

/**
 * Draws the groups again, with replacement. The same groups are always drawn alike, so differences between
 * samples of the same seeds are paired. A tail as thin as `alpha` would take a huge number of resamples, so
 * each is instead stretched away from the sample until the central 95% of them spans that interval.
 */
export function resamplesOf(seedGroups: ReadonlySet<number>, alpha: number): Weights[] {
  const groups = [...seedGroups].sort((a, b) => a - b)
  const { length } = groups
  const key = `${alpha} ${groups.join()}`
  if (length < 2) return []
  if (lastDrawn?.key === key) return lastDrawn.resamples
  const stretch = (criticalT(alpha, length - 1) / Z_95) * Math.sqrt(length / (length - 1))
  let state = 1
  const resamples = Array.from({ length: RESAMPLES }, () => {
    const weights = new Float64Array(SEED_GROUPS)
    for (const group of groups) weights[group] = 1 - stretch
    for (let draw = 0; draw < length; draw++) {
      state = (state * 48271) % 2147483647
      weights[groups[state % length]!]! += stretch
    }
    return weights
  })
  lastDrawn = { key, resamples }
  return resamples
}

/** The central 95% of the resampled values, widened if need be to hold the measured one. Null if too many have none. */
export function centralInterval(value: number, resampled: readonly number[]): Interval | null {
  const sorted = Float64Array.from(resampled.filter(Number.isFinite)).sort()
  if (sorted.length <= resampled.length / 2) return null
  const skipped = Math.floor(TAIL * sorted.length)
  return spanOf([value, sorted[skipped]!, sorted.at(-1 - skipped)!])
}

/** Gives the aggregate on a resample, or NaN if no play of it has a value. */
export function resampler(aggregate: Aggregate, summary: Summary): (weights: Weights) => number {
  const { groups } = summary
  if (!groups || summary.plays === 0) return () => NaN
  const countIn = (weights: Weights): number => positiveOrNaN(dot(weights, groups.counts))
  if (aggregate.statistic === 'percentile') return percentileResampler(aggregate.percent!, summary, countIn)
  if (aggregate.statistic === 'stdev') return stdevResampler(summary, countIn)
  // Stretched weights can be negative, and could take a rate past 100%.
  const [least, most] = isMean(aggregate) ? endsOf(joinTallies(summary.tallies)) : [0, 1]
  return (weights) =>
    scaleOf(aggregate) * Math.min(most, Math.max(least, dot(weights, groups.sums) / countIn(weights)))
}

function stdevResampler(
  summary: Summary,
  countIn: (weights: Weights) => number,
): (weights: Weights) => number {
  const { mean, stdev } = spreadOf(joinTallies(summary.tallies))
  if (stdev === 0) return () => 0
  const [sums, squares] = [new Float64Array(SEED_GROUPS), new Float64Array(SEED_GROUPS)]
  forEachNumber(summary, (number, group) => {
    const distance = (number - mean) / stdev
    sums[group]! += distance
    squares[group]! += distance * distance
  })
  return (weights) => {
    const [count, sum] = [countIn(weights), dot(weights, sums)]
    return (
      stdev * Math.sqrt(Math.max(0, dot(weights, squares) - (sum * sum) / count) / positiveOrNaN(count - 1))
    )
  }
}

function percentileResampler(
  percent: number,
  summary: Summary,
  countIn: (weights: Weights) => number,
): (weights: Weights) => number {
  const candidates = candidatesFor(percent, summary)
  const atOrBelow = candidates.map(() => new Float64Array(SEED_GROUPS))
  forEachNumber(summary, (number, group) => {
    atOrBelow[firstIndex(candidates.length, (at) => candidates[at]! >= number)]![group]!++
  })
  atOrBelow.forEach((counts, at) => atOrBelow[at - 1]?.forEach((count, group) => (counts[group]! += count)))
  return (weights) => {
    const rank = (countIn(weights) * percent) / 100
    return Number.isNaN(rank)
      ? NaN
      : candidates[firstIndex(candidates.length, (at) => dot(weights, atOrBelow[at]!) >= rank)]!
  }
}

/** By rising value. The last also stands for all that are larger. */
function candidatesFor(percent: number, summary: Summary): number[] {
  const tally = joinTallies(summary.tallies)
  const count = countOf(tally)
  // The numbers of one play may all move together.
  const ranks = percentileRanks(count, percent, CANDIDATES.reach * Math.sqrt(count / summary.plays))
  const [least, most] = [
    valueAtRank(tally, ranks.low - CANDIDATES.reach),
    valueAtRank(tally, ranks.high + CANDIDATES.reach),
  ]
  const near = flatten(tally, least, most).values
  const stride = Math.ceil(near.length / CANDIDATES.most)
  return Array.from(near.filter((_, at) => (near.length - 1 - at) % stride === 0))
}

/** The first index that passes a test which, once passed, stays passed. The last if none does. */
function firstIndex(length: number, passes: (at: number) => boolean): number {
  return firstPassing(length - 1, passes)
}

function forEachNumber({ samples }: Summary, visit: (number: number, group: number) => void): void {
  for (const { numbers, groups } of samples) numbers.forEach((number, at) => visit(number, groups[at]!))
}

function dot(weights: Weights, figures: Float64Array): number {
  let sum = 0
  for (let group = 0; group < weights.length; group++) sum += weights[group]! * figures[group]!
  return sum
}

function positiveOrNaN(count: number): number {
  return count > 0 ? count : NaN
}
