import { solve, type Constraint } from 'yalps'
import { sumOf } from '../../../statistics/chances'
import { depthOf, marginOf, type Gauge } from './gauge'
import type { Box, Spot } from './space'
import { PRICES, type Trial, type Trials } from './trials'

/** The program is solved on the main thread, so it is kept small. */
const MOST_LIMITS = 40
const MOST_BRANCHES = 150
/** With more rungs than this in the box, rounding afterwards loses nothing. */
const MOST_WHOLE_RUNGS = 200
/** Aimed at the very end of a goal, a plane would approach it from outside for ever. */
const LEAST_MARGIN = 0.001

/** One end of one goal: `slopes` · move must not exceed `slack`, and should stay `margin` below it. */
interface Limit {
  slopes: number[]
  slack: number
  margin: number
  missPrice: number
  riskPrice: number
}

/** How each gauge changes for a rung of each number, near one setting. */
export class Planes {
  private constructor(
    private readonly trials: Trials,
    private readonly slopes: Map<string, number[]>,
    /** What was played to measure them. */
    readonly probes: Trial[],
  ) {}

  /** `spacing` is a share of each range. A wide one sees past noise, and past the flats between steps. */
  static async around(trials: Trials, centre: Trial, spacing: number): Promise<Planes> {
    const { space } = trials
    const box = space.boxAround(centre.spot, spacing)
    const probes = await trials.play(
      box.flatMap((ends, axis) => ends.map((rung) => space.moved(centre.spot, axis, rung))),
    )
    const slopesOf = (key: string): number[] =>
      box.map((_, axis) => {
        const known = [probes[2 * axis]!, centre, probes[2 * axis + 1]!].flatMap(({ spot, gauges }) => {
          const value = gauges.get(key)?.value ?? null
          return value === null ? [] : { rung: spot[axis]!, value }
        })
        const [first, last] = [known[0], known.at(-1)]
        return first && last && first.rung < last.rung
          ? (last.value - first.value) / (last.rung - first.rung)
          : 0
      })
    const slopes = new Map(Array.from(centre.gauges.keys(), (key) => [key, slopesOf(key)]))
    return new Planes(trials, slopes, probes)
  }

  /** The cheapest setting in the box if the planes were true and went through `anchor`, by an integer program. */
  cheapest(anchor: Trial, box: Box): Spot {
    const { ladders } = this.trials.space
    const start = box.map(([lowest, highest], axis) =>
      Math.min(highest, Math.max(lowest, ladders[axis]!.home)),
    )
    const limits = this.limitsIn(box, start, anchor)
    const constraints = new Map<string, Constraint>()
    const variables = new Map<string, [string, number][]>()
    limits.forEach(({ slack, margin, missPrice, riskPrice }, at) => {
      const [limit, risk] = [`limit ${at}`, `risk ${at}`]
      constraints.set(limit, { max: slack - margin }).set(risk, { max: margin })
      variables.set(`miss ${at}`, Object.entries({ price: missPrice, [limit]: -1 }))
      variables.set(risk, Object.entries({ price: riskPrice, [limit]: -1, [risk]: 1 }))
    })
    const moves = box.flatMap((ends, axis) =>
      ends.flatMap((end) => {
        const reach = Math.abs(end - start[axis]!)
        const isWhole = reach <= MOST_WHOLE_RUNGS
        const rungs = Math.sign(end - start[axis]!) * (isWhole ? 1 : reach)
        return reach === 0
          ? []
          : { name: `move ${axis} ${end}`, axis, rungs, isWhole, most: isWhole ? reach : 1 }
      }),
    )
    for (const { name, axis, rungs, most } of moves) {
      const effects = limits.map(({ slopes }, at): [string, number] => [`limit ${at}`, slopes[axis]! * rungs])
      constraints.set(name, { max: most })
      variables.set(name, [['price', ladders[axis]!.shareOf(rungs)], [name, 1], ...effects])
    }

    const model = { direction: 'minimize', objective: 'price', constraints, variables } as const
    const integers = moves.flatMap(({ name, isWhole }) => (isWhole ? name : []))
    const whole = solve({ ...model, integers }, { maxIterations: MOST_BRANCHES })
    const amounts = new Map((Number.isFinite(whole.result) ? whole : solve(model)).variables)
    return start.map((rung, axis) => {
      const own = moves.filter((move) => move.axis === axis)
      return ladders[axis]!.clamp(
        rung + sumOf(own.map(({ name, rungs }) => rungs * (amounts.get(name) ?? 0))),
      )
    })
  }

  /** Whether every gauge would be in its goal at `spot`, give or take its noise. */
  mayPass(anchor: Trial, spot: Spot): boolean {
    return [...anchor.gauges.values()].every(
      (gauge) => depthOf({ ...gauge, value: this.valueAt(spot, anchor, gauge) }) >= -gauge.noise,
    )
  }

  private valueAt(spot: Spot, anchor: Trial, { key, value }: Gauge): number | null {
    const slopes = this.slopes.get(key) ?? []
    return value === null
      ? null
      : value + sumOf(slopes.map((slope, axis) => slope * (spot[axis]! - anchor.spot[axis]!)))
  }

  /** Those that some move from `start` could come up against, the tightest first. */
  private limitsIn(box: Box, start: Spot, anchor: Trial): Limit[] {
    const { caution } = this.trials
    const limits = [...anchor.gauges.values()].flatMap((gauge): Limit[] => {
      const [slopes, value] = [this.slopes.get(gauge.key), this.valueAt(start, anchor, gauge)]
      if (!slopes || value === null) return []
      const missPrice = PRICES.miss * gauge.weight
      const terms = {
        margin: marginOf(gauge, caution),
        missPrice,
        riskPrice: gauge.noise > 0 ? Math.min(missPrice, (PRICES.risk * caution) / gauge.noise) : missPrice,
      }
      const inset = Math.min(LEAST_MARGIN, gauge.room / 4)
      return [
        { ...terms, slopes, slack: gauge.high - inset - value },
        { ...terms, slopes: slopes.map((slope) => -slope), slack: value - gauge.low - inset },
      ]
    })
    const mostRise = (slopes: number[]): number =>
      sumOf(box.map((ends, axis) => Math.max(...ends.map((end) => slopes[axis]! * (end - start[axis]!)))))
    const slackAtAnchor = ({ slopes, slack }: Limit): number =>
      slack - sumOf(slopes.map((slope, axis) => slope * (anchor.spot[axis]! - start[axis]!)))
    return limits
      .filter(({ slopes, slack, margin }) => mostRise(slopes) > slack - margin)
      .sort((a, b) => slackAtAnchor(a) - slackAtAnchor(b))
      .slice(0, MOST_LIMITS)
  }
}
