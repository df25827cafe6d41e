import { sumOf } from '../../../statistics/chances'
import { depthOf, marginOf, type Assessment, type Gauge } from './gauge'
import { distinct, type Space, type Spot } from './space'

/** In shares of a range, like the cost of a change. Any setting that passes is cheaper than any that does not. */
export const PRICES = {
  failing: 1000,
  eachFailedCheck: 1,
  /** For each unit of a gauge's scale. */
  miss: 200,
  /** For each standard error by which a gauge lacks its margin. */
  risk: 0.02,
}

export interface WeighedGauge extends Gauge {
  /** The gauges of one check weigh 1 together. */
  weight: number
}

/** A setting that has been played. */
export interface Trial {
  spot: Spot
  /** Empty if the game failed there. */
  checks: Assessment[]
  /** By a key that is the same in every trial. */
  gauges: Map<string, WeighedGauge>
  passes: boolean
  /** What the search makes as low as it can. */
  price: number
}

/** Gives null for a setting at which the game fails. */
export type Assess = (spots: readonly Spot[]) => Promise<(Assessment[] | null)[]>

/** The settings that have been played in one way, against one list of checks. */
export class Trials {
  private readonly bySpot = new Map<string, Trial>()

  /** `caution` is how many standard errors inside its goal each figure should be. */
  constructor(
    readonly space: Space,
    private readonly assess: Assess,
    readonly caution = 0,
  ) {}

  /** The cheapest first. */
  get ranked(): Trial[] {
    return rank([...this.bySpot.values()])
  }

  get best(): Trial {
    return this.ranked[0]!
  }

  has(spot: Spot): boolean {
    return this.bySpot.has(String(spot))
  }

  async play(spots: readonly Spot[]): Promise<Trial[]> {
    const unplayed = distinct(spots).filter((spot) => !this.has(spot))
    const outcomes = await this.assess(unplayed)
    unplayed.forEach((spot, at) => this.bySpot.set(String(spot), this.trialOf(spot, outcomes[at]!)))
    return spots.map((spot) => this.bySpot.get(String(spot))!)
  }

  async playOne(spot: Spot): Promise<Trial> {
    return (await this.play([spot]))[0]!
  }

  private trialOf(spot: Spot, checks: Assessment[] | null): Trial {
    if (!checks) return { spot, checks: [], gauges: new Map(), passes: false, price: Number.MAX_VALUE }
    const gauges = checks.flatMap((check, at) =>
      check.gauges.map((gauge) => ({ ...gauge, key: `${at} ${gauge.key}`, weight: 1 / check.gauges.length })),
    )
    const failed = checks.filter(({ passes }) => !passes).length
    const penalty =
      failed === 0
        ? PRICES.risk * this.caution * sumOf(gauges.map((gauge) => this.riskOf(gauge)))
        : PRICES.failing + PRICES.eachFailedCheck * failed + PRICES.miss * sumOf(gauges.map(missOf))
    return {
      spot,
      checks,
      gauges: new Map(gauges.map((gauge) => [gauge.key, gauge])),
      passes: failed === 0,
      price: this.space.costOf(spot) + penalty,
    }
  }

  private riskOf(gauge: Gauge): number {
    return gauge.noise > 0 ? Math.max(0, marginOf(gauge, this.caution) - depthOf(gauge)) / gauge.noise : 0
  }
}

export function missOf(gauge: WeighedGauge): number {
  return gauge.weight * Math.max(0, -depthOf(gauge))
}

/** The cheapest first, and of equals the one given first. */
export function rank(trials: readonly Trial[]): Trial[] {
  return trials.toSorted((a, b) => a.price - b.price)
}
