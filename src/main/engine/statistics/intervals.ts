import type { Estimate } from '#shared/model/estimate'
import { exp } from '../numbers/portable-math'
import { rankOf, valueAtRank, type Spread } from './distribution'
import { floorDivide } from './integers'
import { criticalT } from './student'
import { countOf, type Moments, type Tally } from './tally'

export interface Interval {
  low: number
  high: number
}

/** The chance that an interval misses, or that a test raises a false alarm. */
export const ALPHA = 0.05
export const Z_95 = 1.959963984540054

/** The normal curve fits worst in the thinnest tails, so those take Student's t, which is wider. */
export function criticalZ(alpha: number, count: number): number {
  return alpha === ALPHA ? Z_95 : criticalT(alpha, Math.max(1, count - 1))
}

/** The Wilson interval of a rate, as a share. */
export function rateInterval(hits: number, trials: number, z: number): Interval {
  const scale = trials + z * z
  const centre = (hits + (z * z) / 2) / scale
  const half = (z * Math.sqrt((hits * (trials - hits)) / trials + (z * z) / 4)) / scale
  return { low: hits === 0 ? 0 : centre - half, high: hits === trials ? 1 : centre + half }
}

/** The 95% Wilson interval in ‰, rounded outward. */
export function wilsonPermille(hits: number, trials: number): Interval {
  const { low, high } = rateInterval(hits, trials, Z_95)
  return { low: Math.floor(1000 * low), high: Math.ceil(1000 * high) }
}

/** Student's. Needs two values or more. */
export function meanInterval({ count, mean, stdev }: Spread, alpha: number): Interval {
  const half = (criticalT(alpha, count - 1) * stdev) / Math.sqrt(count)
  return { low: mean - half, high: mean + half }
}

/** `scale` times the mean of integers, give or take `t` standard errors, rounded outward. Needs two or more. */
export function roundedMeanInterval(
  { count, sum, sumOfSquares }: Moments,
  t: number,
  scale: number,
): Interval {
  const scaled = sum * BigInt(scale)
  const whole = floorDivide(scaled, BigInt(count))
  const fraction = Number(scaled - whole * BigInt(count)) / count
  // Subtracting in BigInt keeps a small variance of large values from cancelling away.
  const scatter = Number(BigInt(count) * sumOfSquares - sum * sum)
  const half = scale * t * (Math.sqrt(scatter / (count - 1)) / count)
  return {
    low: Number(whole) + Math.floor(fraction - half),
    high: Number(whole) + Math.ceil(fraction + half),
  }
}

/** Bonett's, which allows for heavy tails by way of the kurtosis. Null for too few values. */
export function stdevInterval({ count, stdev, kurtosis }: Spread, alpha: number): Interval | null {
  const z = criticalZ(alpha, count)
  if (count <= z + 1) return null
  if (stdev === 0) return { low: 0, high: 0 }
  const adjustment = count / (count - z)
  const half = z * adjustment * Math.sqrt((kurtosis - (count - 3) / count) / (count - 1))
  const centre = stdev * Math.sqrt(adjustment)
  return { low: Math.min(stdev, centre * exp(-half / 2)), high: centre * exp(half / 2) }
}

/** The ranks between which a percentile lies, whatever the distribution. They may lie outside 1 to `count`. */
export function percentileRanks(count: number, percent: number, z: number): Interval {
  const expected = (count * percent) / 100
  const reach = z * Math.sqrt(expected * (1 - percent / 100))
  const rank = rankOf(count, percent)
  return {
    low: Math.min(rank, Math.floor(expected - reach + 0.5)),
    high: Math.max(rank, Math.ceil(expected + reach + 0.5)),
  }
}

export function percentileInterval(tally: Tally, percent: number, alpha: number): Interval {
  const count = countOf(tally)
  const { low, high } = percentileRanks(count, percent, criticalZ(alpha, count))
  return { low: valueAtRank(tally, low), high: valueAtRank(tally, high) }
}

/** From the least of the numbers to the most. NaN counts for nothing. */
export function spanOf(values: readonly number[]): Interval {
  const known = values.filter((value) => !Number.isNaN(value))
  return { low: Math.min(...known), high: Math.max(...known) }
}

export function withInterval(value: number, interval: Interval | null, plays: number): Estimate {
  const isBounded = interval && Number.isFinite(interval.low) && Number.isFinite(interval.high)
  // Adding zero turns -0 into 0.
  const ends = isBounded
    ? { low: Math.min(value, interval.low) + 0, high: Math.max(value, interval.high) + 0 }
    : { low: null, high: null }
  return { value: value + 0, ...ends, plays }
}

/** So many plays out of all, in thousandths. */
export function shareEstimate(hits: number, plays: number, isExact: boolean): Estimate {
  const value = (1000 * hits) / plays
  const { low, high } = rateInterval(hits, plays, criticalZ(ALPHA, plays))
  return withInterval(value, isExact ? spanOf([value]) : { low: 1000 * low, high: 1000 * high }, plays)
}
