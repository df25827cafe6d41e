import { addSteps, magnitudeOf, movePoint, placesOf, stepsBetween } from '#shared/model/decimal'
import { valueCountOf } from '#shared/model/game/settings'
import type { Axis } from '#shared/model/game/sweep'
import { sumOf } from '../../../statistics/chances'

/** A setting, as the rung that each number stands on. */
export type Spot = readonly number[]

/** As a share of a range: what it costs to touch a number at all. */
const COST_OF_TOUCHING = 0.01
/** How much dearer a move is for its second digit, and for each digit after that. A final 5 counts as half. */
const COST_OF_DIGITS = { second: 0.01, later: 0.04 }

/** The values that one number may take, numbered from 0 upward. They may be too many to list. */
export class Ladder {
  /** The highest rung. */
  readonly top: number
  /** The rung of the file's value, or the nearest to it. */
  readonly home: number
  private readonly options: number[] | undefined
  /** The file's value is a rung even if the steps miss it. */
  private readonly extra: number = Infinity

  constructor(
    private readonly range: Axis,
    private readonly inFile: number,
    options?: readonly number[],
  ) {
    const { from, to, step } = range
    this.options = options?.filter((each) => each >= from && each <= to).sort((a, b) => a - b)
    const steps = stepsBetween(from, inFile, step)
    if (!options && inFile > from && inFile <= to && !Number.isInteger(steps)) this.extra = Math.ceil(steps)
    this.top = (this.options?.length ?? valueCountOf(range)) - (this.extra === Infinity ? 1 : 0)
    this.home = this.rungFrom(inFile)
  }

  valueAt(rung: number): number {
    if (this.options) return this.options[rung]!
    if (rung === this.extra) return this.inFile
    return addSteps(this.range.from, this.range.step, rung > this.extra ? rung - 1 : rung)
  }

  clamp(rung: number): number {
    return Math.min(this.top, Math.max(0, Math.round(rung)))
  }

  /** So many rungs as a share of the whole ladder. */
  shareOf(rungs: number): number {
    return Math.abs(rungs) / Math.max(1, this.top)
  }

  /** At least one. */
  rungsIn(share: number): number {
    return Math.max(1, Math.round(share * this.top))
  }

  costOf(rung: number): number {
    if (rung === this.home) return 0
    const digits = digitsIn(this.valueAt(rung))
    const { second, later } = COST_OF_DIGITS
    const awkwardness = second * Math.min(1, digits - 1) + later * Math.max(0, digits - 2)
    return COST_OF_TOUCHING + this.shareOf(rung - this.home) * (1 + awkwardness)
  }

  /** The rungs on either side that have fewer digits: 1,237 gives 1,200, 1,240, 1,250 and so on. */
  rounderThan(rung: number): number[] {
    const value = this.valueAt(rung)
    const units = [0, 1, 2, 3].flatMap((digit) =>
      [1, 0.5].map((unit) => movePoint(unit, magnitudeOf(value) - digit)),
    )
    return units
      .flatMap((unit) => [Math.floor, Math.ceil].map((round) => addSteps(0, unit, round(value / unit))))
      .map((each) => this.rungFrom(each))
      .filter((each) => digitsIn(this.valueAt(each)) < digitsIn(value))
  }

  /** The lowest rung that reaches the value, or else the top. */
  private rungFrom(value: number): number {
    let [low, high] = [0, this.top]
    while (low < high) {
      const middle = low + Math.floor((high - low) / 2)
      if (this.valueAt(middle) < value) low = middle + 1
      else high = middle
    }
    return low
  }
}

function digitsIn(value: number): number {
  const mantissa = Math.abs(movePoint(value, -magnitudeOf(value)))
  const places = placesOf(mantissa)
  return 1 + places - (places > 0 && movePoint(mantissa, places) % 5 === 0 ? 0.5 : 0)
}

/** Every setting that the search may choose from. */
export class Space {
  readonly home: Spot
  readonly size: number

  constructor(readonly ladders: readonly Ladder[]) {
    this.home = ladders.map(({ home }) => home)
    this.size = ladders.reduce((product, { top }) => product * (top + 1), 1)
  }

  /** The size of a change. Moves are added up, which favours moving few numbers. */
  costOf(spot: Spot): number {
    return sumOf(this.ladders.map((ladder, at) => ladder.costOf(spot[at]!)))
  }

  /** The longest move of any one number, as a share of its range. */
  gapBetween(a: Spot, b: Spot): number {
    return Math.max(...this.ladders.map((ladder, at) => ladder.shareOf(a[at]! - b[at]!)))
  }

  moved(spot: Spot, axis: number, rung: number): Spot {
    return spot.map((each, at) => (at === axis ? this.ladders[at]!.clamp(rung) : each))
  }

  /** The rungs within `radius` of a spot, as a share of each range. */
  boxAround(spot: Spot, radius: number): Box {
    return this.ladders.map((ladder, at) => {
      const reach = ladder.rungsIn(radius)
      return [ladder.clamp(spot[at]! - reach), ladder.clamp(spot[at]! + reach)]
    })
  }
}

export type Box = (readonly [lowest: number, highest: number])[]

export function spotsIn(box: Box): Spot[] {
  return box.reduce<Spot[]>(
    (spots, [lowest, highest]) =>
      spots.flatMap((spot) =>
        Array.from({ length: highest - lowest + 1 }, (_, at) => [...spot, lowest + at]),
      ),
    [[]],
  )
}

export function distinct(spots: readonly Spot[]): Spot[] {
  return [...new Map(spots.map((spot) => [String(spot), spot])).values()]
}
