import { exp, log } from '../numbers/portable-math'
import type { Interval } from './intervals'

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
