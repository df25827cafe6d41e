import { entryOf } from '#shared/model/collections'
import { atan } from '../numbers/portable-math'

/**
 * Student's t distribution. The finite series for whole degrees of freedom (Abramowitz and Stegun, 26.7.3
 * and 26.7.4) is exact; past `SERIES_LIMIT` its cost is capped by treating more freedom as that much,
 * which errs on the cautious side by under 0.02%.
 */
const SERIES_LIMIT = 10_000

const criticalTs = new Map<string, number>()

/** The chance of a t at least this far from zero, on either side. */
export function twoSidedP(t: number, freedom: number): number {
  const nu = Math.min(freedom, SERIES_LIMIT)
  const tangent = Math.abs(t) / Math.sqrt(nu)
  if (!Number.isFinite(tangent * tangent)) return 0
  const cosine = 1 / Math.sqrt(1 + tangent * tangent)
  const sine = tangent * cosine
  const odd = nu % 2
  let term = odd ? cosine : 1
  let series = 0
  for (let power = odd; power <= nu - 2; power += 2) {
    series += term
    term *= (cosine * cosine * (power + 1)) / (power + 2)
  }
  const within = odd ? (2 / Math.PI) * (atan(tangent) + sine * series) : sine * series
  return Math.max(0, 1 - within)
}

/** The t whose two-sided chance is `alpha`. */
export function criticalT(alpha: number, freedom: number): number {
  const key = `${alpha} ${Math.min(freedom, SERIES_LIMIT)}`
  return entryOf(criticalTs, key, () => searchForT(alpha, freedom))
}

function searchForT(alpha: number, freedom: number): number {
  let [low, high] = [0, 1]
  while (twoSidedP(high, freedom) > alpha) [low, high] = [high, 2 * high]
  for (let halving = 0; halving < 40; halving++) {
    const middle = (low + high) / 2
    if (twoSidedP(middle, freedom) > alpha) low = middle
    else high = middle
  }
  return high
}
