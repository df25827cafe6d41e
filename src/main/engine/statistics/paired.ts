import type { Verdict } from '#shared/model/compare/comparison'
import type { Estimate } from '#shared/model/estimate'
import { exp, log } from '../numbers/portable-math'
import type { Spread } from './distribution'
import { holm } from './holm'
import { ALPHA, criticalZ, meanInterval, withInterval, type Interval } from './intervals'
import { twoSidedP } from './student'

/** McNemar's exact test: the chance of flips at least this lopsided, if each went either way as a coin does. */
export function mcNemarP(gained: number, lost: number): number {
  const [flips, fewer] = [gained + lost, Math.min(gained, lost)]
  // Summed from the largest term down, relative to it, since the terms themselves can underflow.
  let tail = 0
  for (let k = fewer, term = 1; k >= 0 && term > Number.EPSILON * tail; k--) {
    tail += term
    term *= k / (flips - k + 1)
  }
  const logLargest =
    logFactorial(flips) - logFactorial(fewer) - logFactorial(flips - fewer) - flips * Math.LN2
  return Math.min(1, 2 * tail * exp(logLargest))
}

function logFactorial(n: number): number {
  if (n < 30) return n < 2 ? 0 : log(n) + logFactorial(n - 1)
  // Stirling's series.
  const correction = 1 / (12 * n) - 1 / (360 * n * n * n) + 1 / (1260 * n * n * n * n * n)
  return n * log(n) - n + log(2 * Math.PI * n) / 2 + correction
}

/**
 * The interval of a difference between paired rates, as a share. One flip is added each way (Bonett and
 * Price's adjustment), which keeps it honest when flips are few.
 */
export function pairedRateInterval(gained: number, lost: number, pairs: number, z: number): Interval {
  const [up, down] = [(gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)]
  const half = z * Math.sqrt((up + down - (up - down) * (up - down)) / (pairs + 2))
  return { low: Math.max(-1, up - down - half), high: Math.min(1, up - down + half) }
}

export interface Moves {
  /** The seeds on which a value rose, and those on which it fell. */
  gained: number
  lost: number
}

/** Six coins all land the same way less than one time in twenty. */
export const FEWEST_UNANIMOUS = 6

/** Whether a figure changed: the one answer for comparisons, maps and sensitivities. */
export interface PairedTest {
  /** After less before. */
  estimate: Estimate
  /** The chance of a difference this large, if the two were equivalent. */
  p: number
  /** No seed tells the two apart. */
  isIdentical: boolean
}

export function rateTest({ gained, lost }: Moves, pairs: number, alpha = ALPHA): PairedTest {
  const isIdentical = gained + lost === 0
  const { low, high } = isIdentical
    ? { low: 0, high: 0 }
    : pairedRateInterval(gained, lost, pairs, criticalZ(alpha, pairs))
  const isUnanimous = Math.max(gained, lost) === pairs && pairs >= FEWEST_UNANIMOUS
  const estimate = withInterval(
    (1000 * (gained - lost)) / pairs,
    { low: 1000 * low, high: 1000 * high },
    pairs,
  )
  return { estimate, p: isUnanimous ? 0 : mcNemarP(gained, lost), isIdentical }
}

/** With Holm's correction, so that the chance of any false alarm among them all is 5%. */
export function verdictsOf(tests: readonly PairedTest[]): Verdict[] {
  const decided = holm(
    tests.map(({ p }) => p),
    ALPHA,
  )
  return tests.map((test, at) => verdictOf(test, decided[at]!))
}

export function verdictOf({ estimate: { value }, isIdentical }: PairedTest, isDecided: boolean): Verdict {
  if (isIdentical) return 'identical'
  return !isDecided || !value ? 'undecided' : value > 0 ? 'higher' : 'lower'
}

export function undecided(value: number, plays: number): PairedTest {
  return {
    estimate: { value: Number.isFinite(value) ? value : null, low: null, high: null, plays },
    p: 1,
    isIdentical: false,
  }
}

/** Student's test, given the spread of the seeds' differences. */
export function meanTest(spread: Spread, scale: number, alpha: number): PairedTest {
  const { count, mean, stdev } = spread
  if (stdev === 0) return (count < FEWEST_UNANIMOUS ? undecided : certain)(scale * mean, count)
  const { low, high } = meanInterval(spread, alpha)
  return {
    estimate: withInterval(scale * mean, { low: scale * low, high: scale * high }, count),
    p: twoSidedP((mean * Math.sqrt(count)) / stdev, count - 1),
    isIdentical: false,
  }
}

/** The same difference on every seed, or none on any. */
export function certain(value: number | null, plays: number): PairedTest {
  return { estimate: { value, low: value, high: value, plays }, p: value ? 0 : 1, isIdentical: !value }
}
