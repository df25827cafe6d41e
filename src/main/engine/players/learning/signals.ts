import type { Features } from '../features'
import { combine } from '../hashing'

export const MOST_ROWS = 1024
const SLOTS = 4 * MOST_ROWS

/** A number's mean and spread are taken from this many of its first values, and then stay as they are. */
const VALUES_TO_SCALE_BY = 2000
/** In spreads. Numbers that are further out are drawn in, so that none swamps the others. */
const FARTHEST = 5
const BANDS_A_SPREAD = 3
/** A band speaks more quietly than its number, since it has fewer plays to go on. */
const BAND_AMOUNT = 0.5
/** The key of a signal that is always there. */
const CONSTANT = 1
const NO_WHOLES = new Int32Array()
const NO_DECIMALS = new Float64Array()

/** Features as a model takes them. They are written over, since new lists cost more than all the arithmetic. */
export class Signals {
  rows = NO_WHOLES
  amounts = NO_DECIMALS
  rowCount = 0
  /** For the pairs, which also tell bands of a number apart. */
  keys = NO_WHOLES
  keyAmounts = NO_DECIMALS
  keyCount = 0

  /** What it held is lost. */
  makeRoomFor(features: number): void {
    if (features < this.rows.length) return
    const room = features + 4
    this.rows = new Int32Array(room)
    this.amounts = new Float64Array(room)
    this.keys = new Int32Array(2 * room)
    this.keyAmounts = new Float64Array(2 * room)
  }
}

/** Which feature each row of a model's weights belongs to. */
export interface RowData {
  keys: Int32Array
  /** For each row of a number: how many values it has had, their mean, and the sum of their squared distances. */
  scales: Float64Array
}

/** Gives each feature a row of a model's weights, and each number a scale. */
export class FeatureRows {
  private count = 0
  private readonly keys = new Int32Array(MOST_ROWS)
  private readonly scales = new Float64Array(3 * MOST_ROWS)
  /** Follow from the scales. */
  private readonly spreads = new Float64Array(MOST_ROWS).fill(1)
  /** Finds a key's row, plus one, by open addressing. */
  private readonly slots = new Uint16Array(SLOTS)

  /** Only with `onNewRow` does it take on new features. That is told how many came together with each. */
  constructor(
    { keys, scales }: RowData,
    private readonly onNewRow?: (row: number, key: number, together: number) => void,
  ) {
    this.scales.set(scales)
    for (const key of keys) this.rescale(this.add(key))
  }

  toData(): RowData {
    return { keys: this.keys.slice(0, this.count), scales: this.scales.slice(0, 3 * this.count) }
  }

  read({ numberKeys, numbers, facts }: Features, withConstant: boolean, into: Signals): void {
    const together = numbers.length + facts.length
    into.makeRoomFor(together)
    const { rows, amounts, keys, keyAmounts } = into
    let rowCount = 0
    let keyCount = 0
    if (withConstant) {
      keys[keyCount] = CONSTANT
      keyAmounts[keyCount++] = 1
    }
    for (let at = 0; at < numbers.length; at++) {
      const key = numberKeys[at]!
      const row = this.rowOf(key, together)
      if (row < 0) continue
      const value = numbers[at]!
      if (this.onNewRow) this.countIn(row, value)
      const spread = this.spreads[row]!
      const distance = (value - this.scales[3 * row + 1]!) / spread
      const amount = distance / Math.sqrt(1 + (distance * distance) / (FARTHEST * FARTHEST)) || 0
      const band =
        spread < 4 * BANDS_A_SPREAD && Number.isInteger(value)
          ? 2 * value
          : 2 * Math.floor(BANDS_A_SPREAD * amount) + 1
      rows[rowCount] = row
      amounts[rowCount++] = amount
      keys[keyCount] = key
      keyAmounts[keyCount++] = amount
      keys[keyCount] = combine(key, band)
      keyAmounts[keyCount++] = BAND_AMOUNT
    }
    for (let at = 0; at < facts.length; at++) {
      keys[keyCount] = facts[at]!
      keyAmounts[keyCount++] = 1
      const row = this.rowOf(facts[at]!, together)
      if (row < 0) continue
      rows[rowCount] = row
      amounts[rowCount++] = 1
    }
    into.rowCount = rowCount
    into.keyCount = keyCount
  }

  /** -1 for a feature that it does not know and cannot take on. */
  rowOf(key: number, together: number): number {
    const known = this.slots[this.slotOf(key)]! - 1
    if (known >= 0 || !this.onNewRow || this.count === MOST_ROWS) return known
    const row = this.add(key)
    this.onNewRow(row, key, together)
    return row
  }

  private countIn(row: number, value: number): void {
    const { scales } = this
    const at = 3 * row
    if (scales[at]! >= VALUES_TO_SCALE_BY) {
      // A number that has been constant so far has shown no scale yet.
      if (scales[at + 2] !== 0 || value === scales[at + 1]) return
      scales[at] = 1
    }
    const distance = value - scales[at + 1]!
    scales[at + 1]! += distance / ++scales[at]!
    scales[at + 2]! += distance * (value - scales[at + 1]!)
    this.rescale(row)
  }

  private rescale(row: number): void {
    this.spreads[row] = Math.sqrt(this.scales[3 * row + 2]! / this.scales[3 * row]!) || 1
  }

  private add(key: number): number {
    const row = this.count++
    this.keys[row] = key
    this.slots[this.slotOf(key)] = row + 1
    return row
  }

  private slotOf(key: number): number {
    let slot = key & (SLOTS - 1)
    while (this.slots[slot] !== 0 && this.keys[this.slots[slot]! - 1] !== key) slot = (slot + 1) & (SLOTS - 1)
    return slot
  }
}
