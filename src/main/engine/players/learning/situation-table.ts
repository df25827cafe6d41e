import type { Decision } from '../decision'
import { KeyIndex } from './key-index'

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
  /** The worths leave out this much for each decision that came before. */
  worthOfADecision?: number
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
type ShareOut = (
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
  private readonly situations = new KeyIndex()
  /** By situation, as are `visits`: where its entries start, and lastly where they all end. */
  private readonly starts = [0]
  private readonly visits: number[] = []

  /**
   * With a `recency` of 1 every try counts alike. The higher it is, the more the later ones do.
   * Inherited entries keep their places.
   */
  constructor(
    private readonly recency: number,
    inherited?: TableData,
  ) {
    if (!inherited) return
    const { keys, starts, worths, origin, unit } = inherited
    keys.forEach((key, at) => (this.visits[this.add(key, starts[at + 1]! - starts[at]!)] = FEWEST_VISITS))
    worths.forEach((worth, entry) => {
      if (Number.isNaN(worth)) return
      this.worths[entry] = origin + unit * worth
      this.tries[entry] = INHERITED_TRIES
    })
  }

  /** Where the decision's entries start. -1 if there is no room for it. */
  visit({ situation: key, options }: Decision): number {
    const known = this.situations.indexOf(key)
    const situation = known >= 0 ? known : this.add(key, options.length)
    this.met.all++
    if (situation < 0 || this.visits[situation]!++ < FEWEST_VISITS) this.met.unfamiliar++
    return situation >= 0 && this.sizeOf(situation) === options.length ? this.starts[situation]! : -1
  }

  learn(entry: number, goal: number, weight = 1): void {
    const tries = (this.tries[entry]! += weight)
    const step = (this.recency * weight) / (tries + (this.recency - 1) * weight)
    const distance = goal - this.worths[entry]!
    this.worths[entry]! += step * distance
    this.variances[entry] = (1 - step) * (this.variances[entry]! + step * distance * distance)
  }

  /**
   * The option whose worth is highest once its standard error is taken off. Among many, the one that is simply
   * highest is mostly one that was seldom tried and had luck.
   */
  surestOf(start: number, size: number, spread: number): number {
    let surest = 0
    let highest = -Infinity
    for (let option = 0; option < size; option++) {
      const entry = start + option
      if (this.tries[entry] === 0) continue
      const least = this.worths[entry]! - this.errorOf(entry, spread)
      if (least > highest) surest = option
      highest = Math.max(highest, least)
    }
    return surest
  }

  toData(origin: number, unit: number, shareOut: ShareOut): TableData {
    const { situations, visits } = this
    const keys = new Float64Array(situations.keys.filter((_, at) => visits[at]! >= FEWEST_VISITS)).sort()
    const length = keys.reduce((sum, key) => sum + this.sizeOf(situations.indexOf(key)), 0)
    const [worths, errors, shares] = [
      new Float32Array(length),
      new Float32Array(length),
      new Float32Array(length),
    ]
    const starts = new Uint32Array(keys.length + 1)
    keys.forEach((key, at) => {
      const situation = situations.indexOf(key)
      const [start, size] = [this.starts[situation]!, this.sizeOf(situation)]
      const [from, to] = [starts[at]!, (starts[at + 1] = starts[at]! + size)]
      for (let option = 0; option < size; option++) {
        const tries = this.tries[start + option]!
        worths[from + option] = tries > 0 ? (this.worths[start + option]! - origin) / unit : NaN
        // Weighing later tries more makes a mean noisier.
        errors[from + option] = (Math.sqrt(this.recency) * this.errorOf(start + option, unit)) / unit
      }
      shareOut(start, {
        worths: worths.subarray(from, to),
        errors: errors.subarray(from, to),
        shares: shares.subarray(from, to),
      })
    })
    return { keys, starts, worths, errors, shares, origin, unit }
  }

  /** A few tries that happen to agree prove little, so one more that strays as far as goals do is counted in. */
  private errorOf(entry: number, spread: number): number {
    const tries = 1 + this.tries[entry]!
    return Math.sqrt((this.variances[entry]! + (spread * spread) / tries) / tries)
  }

  private sizeOf(situation: number): number {
    return this.starts[situation + 1]! - this.starts[situation]!
  }

  /** -1 if there is no room. */
  private add(key: number, size: number): number {
    if (this.worths.length + size > MOST_ENTRIES) return -1
    for (let option = 0; option < size; option++) {
      this.worths.push(0)
      this.tries.push(0)
      this.variances.push(0)
    }
    this.starts.push(this.worths.length)
    this.visits.push(0)
    return this.situations.add(key)
  }
}
