import type { Decision } from '../decision'

/** What a table knows, as plain data. Each situation has one entry for each of its options, in their order. */
export interface TableData {
  /** The situations, rising. */
  keys: Float64Array
  /** Where each one's entries start, and lastly where they all end. */
  starts: Uint32Array
  /** The goal to be expected, as `origin + unit × worth`. NaN for an option that was never tried. */
  worths: Float32Array
  /** The standard error of each worth. */
  errors: Float32Array
  /** How often the option is to be taken. */
  shares: Float32Array
  origin: number
  unit: number
}

/** Where a situation's entries start. -1 if the table does not have it. */
export function findSituation({ keys, starts }: TableData, { situation, options }: Decision): number {
  let low = 0
  let high = keys.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (keys[middle]! < situation) low = middle + 1
    else high = middle
  }
  return keys[low] === situation && starts[low + 1]! - starts[low]! === options.length ? starts[low]! : -1
}

const MOST_ENTRIES = 400_000
/** A situation that was met fewer times is left to the model. */
const FEWEST_VISITS = 4
/** What an earlier training found counts as this many tries, so that a changed game soon overrules it. */
const INHERITED_TRIES = 3

/** Fills in the shares of one situation, whose entries in the table start at `start`. */
export type ShareOut = (
  start: number,
  into: { worths: Float32Array; errors: Float32Array; shares: Float32Array },
) => void

/** What each option led to in each situation that was met, while it is being learnt. */
export class SituationTable {
  readonly worths: number[] = []
  readonly tries: number[] = []
  /** Decisions so far, and those of them in a situation that was hardly known. */
  readonly met = { all: 0, unfamiliar: 0 }
  private readonly variances: number[] = []
  private readonly situations = new Map<number, { start: number; size: number; visits: number }>()

  /** With a `recency` of 1 every try counts alike. The higher it is, the more the later ones do. */
  constructor(
    private readonly recency: number,
    private readonly inherited?: TableData,
  ) {}

  /** Where the decision's entries start. -1 if there is no room for it. */
  visit(decision: Decision): number {
    const found = this.situations.get(decision.situation) ?? this.add(decision)
    this.met.all++
    if (!found || found.visits++ < FEWEST_VISITS) this.met.unfamiliar++
    return found?.size === decision.options.length ? found.start : -1
  }

  learn(entry: number, goal: number, weight = 1): void {
    const tries = (this.tries[entry]! += weight)
    const step = (this.recency * weight) / (tries + (this.recency - 1) * weight)
    const distance = goal - this.worths[entry]!
    this.worths[entry]! += step * distance
    this.variances[entry] = (1 - step) * (this.variances[entry]! + step * distance * distance)
  }

  toData(origin: number, unit: number, shareOut: ShareOut): TableData {
    const known = [...this.situations].filter(([, { visits }]) => visits >= FEWEST_VISITS)
    const keys = Float64Array.from(known, ([key]) => key).sort()
    const length = known.reduce((sum, [, { size }]) => sum + size, 0)
    const [worths, errors, shares] = [
      new Float32Array(length),
      new Float32Array(length),
      new Float32Array(length),
    ]
    const starts = new Uint32Array(keys.length + 1)
    keys.forEach((key, at) => {
      const { start, size } = this.situations.get(key)!
      const [from, to] = [starts[at]!, (starts[at + 1] = starts[at]! + size)]
      for (let option = 0; option < size; option++) {
        const tries = this.tries[start + option]!
        worths[from + option] = tries > 0 ? (this.worths[start + option]! - origin) / unit : NaN
        // A few tries that happen to agree prove little, so one that strays as far as goals do is counted in.
        const variance = this.variances[start + option]! / unit / unit + 1 / (1 + tries)
        errors[from + option] = Math.sqrt((this.recency * variance) / (1 + tries))
      }
      shareOut(start, {
        worths: worths.subarray(from, to),
        errors: errors.subarray(from, to),
        shares: shares.subarray(from, to),
      })
    })
    return { keys, starts, worths, errors, shares, origin, unit }
  }

  private add(decision: Decision): { start: number; size: number; visits: number } | undefined {
    const [start, size] = [this.worths.length, decision.options.length]
    if (start + size > MOST_ENTRIES) return undefined
    const { inherited } = this
    const known = inherited ? findSituation(inherited, decision) : -1
    for (let option = 0; option < size; option++) {
      const worth = known < 0 ? NaN : inherited!.origin + inherited!.unit * inherited!.worths[known + option]!
      this.worths.push(Number.isNaN(worth) ? 0 : worth)
      this.tries.push(Number.isNaN(worth) ? 0 : INHERITED_TRIES)
      this.variances.push(0)
    }
    const situation = { start, size, visits: known < 0 ? 0 : FEWEST_VISITS }
    this.situations.set(decision.situation, situation)
    return situation
  }
}
