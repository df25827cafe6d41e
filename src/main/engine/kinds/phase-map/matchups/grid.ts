import type { Estimate } from '#shared/model/estimate'
import { EVEN } from '#shared/model/kinds/phase-map/matchups'
import { SEED_GROUPS } from '../../../estimates/summary'
import { ALPHA, criticalZ, rateInterval, withInterval, Z_95 } from '../../../statistics/intervals'
import type { Payoffs } from './equilibrium'

const WHOLE = 2 * EVEN
/** In thousandths. Exact rates that are nearer than this differ only by rounding. */
const ROUNDING = 1e-9

/** The first seat's rate in one pairing. */
export interface PairingRate {
  estimate: Estimate
  /** On each resample of the seeds, which are drawn alike for all pairings. Empty if there is none. */
  resamples: ArrayLike<number>
}

/** A weighted sum of pairings' rates, and a constant. */
export interface WeightedRates {
  base: number
  terms: { first: number; second: number; weight: number }[]
}

export function asFirst(option: number, opponent: number): WeightedRates {
  return { base: 0, terms: [{ first: option, second: opponent, weight: 1 }] }
}

/** Whatever the first seat does not win. */
export function asSecond(option: number, opponent: number): WeightedRates {
  return { base: WHOLE, terms: [{ first: opponent, second: option, weight: -1 }] }
}

export function overBothSeats(option: number, opponent: number): WeightedRates {
  if (option === opponent) return { base: EVEN, terms: [] }
  return weighted([asFirst(option, opponent), asSecond(option, opponent)])
}

/** Without weights, their mean. */
export function weighted(
  sums: readonly WeightedRates[],
  weights = sums.map(() => 1 / sums.length),
): WeightedRates {
  return {
    base: sums.reduce((total, { base }, at) => total + base * weights[at]!, 0),
    terms: sums.flatMap(({ terms }, at) =>
      weights[at] === 0 ? [] : terms.map((term) => ({ ...term, weight: term.weight * weights[at]! })),
    ),
  }
}

/** Every pairing plays the same seeds, so their errors are not independent. Sums of resamples allow for that. */
export class PairingGrid {
  readonly options: number[]
  readonly resampleCount: number
  private readonly fewestPlays: number

  /** By the first seat's option, and then the second's. Each has a value. */
  constructor(
    private readonly pairings: PairingRate[][],
    readonly isExact: boolean,
  ) {
    const least = (size: (pairing: PairingRate) => number): number =>
      pairings.flat().reduce((soFar, pairing) => Math.min(soFar, size(pairing)), Infinity)
    this.options = [...pairings.keys()]
    this.resampleCount = isExact ? 0 : least(({ resamples }) => resamples.length)
    this.fewestPlays = least(({ estimate }) => estimate.plays)
  }

  /** As measured, or on one resample. */
  valueOf({ base, terms }: WeightedRates, resample?: number): number {
    let total = base
    for (const { first, second, weight } of terms) {
      const { estimate, resamples } = this.pairings[first]![second]!
      const drawn = resample === undefined ? NaN : resamples[resample]!
      total += weight * (Number.isNaN(drawn) ? estimate.value! : drawn)
    }
    return total
  }

  /** Of a sum that is a rate. */
  estimate(sum: WeightedRates): Estimate {
    const rate = (value: number): number => Math.min(WHOLE, Math.max(0, value))
    const [value, margin] = [rate(withoutRounding(this.valueOf(sum))), this.marginOf(sum, ALPHA)]
    const plays = sum.terms.reduce(
      (all, { first, second }) => all + this.pairings[first]![second]!.estimate.plays,
      0,
    )
    const interval = { low: rate(value - margin), high: rate(value + margin) }
    return withInterval(value, Number.isFinite(margin) ? interval : null, plays)
  }

  /** Whether it is above the bound by more than chance. */
  exceeds(sum: WeightedRates, bound: number, alpha: number): boolean {
    const lead = this.valueOf(sum) - bound
    return lead > ROUNDING && lead > this.marginOf(sum, alpha)
  }

  payoffs(resample?: number): Payoffs {
    return this.options.map((option) =>
      this.options.map((opponent) => this.valueOf(overBothSeats(option, opponent), resample) / EVEN - 1),
    )
  }

  /** How common an outcome could be that no play has had, and that resampling therefore cannot show. */
  unseenShare(z = Z_95): number {
    return rateInterval(0, this.fewestPlays, z).high
  }

  private marginOf(sum: WeightedRates, alpha: number): number {
    if (this.isExact || sum.terms.length === 0) return 0
    if (this.resampleCount === 0) return Infinity
    const value = this.valueOf(sum)
    let squares = 0
    for (let resample = 0; resample < this.resampleCount; resample++) {
      const error = this.valueOf(sum, resample) - value
      squares += error * error
    }
    const z = criticalZ(alpha, Math.min(this.fewestPlays, SEED_GROUPS))
    return Math.max(WHOLE * this.unseenShare(z), z * Math.sqrt(squares / this.resampleCount))
  }
}

/** So that a mean of rates which are all 100% is 100%. */
function withoutRounding(value: number): number {
  return Math.abs(value - Math.round(value)) < ROUNDING ? Math.round(value) : value
}
