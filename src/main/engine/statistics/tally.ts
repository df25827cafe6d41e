/** How often each number occurred, by rising value. Exact, and the same however its parts were split. */
export interface Tally {
  values: Float64Array
  counts: Float64Array
}

const EMPTY_TALLY: Tally = { values: new Float64Array(), counts: new Float64Array() }

export interface NumberRange {
  min: number
  max: number
  /** Every number is an integer within ±2^53. */
  isWhole: boolean
  /** Some cell is NaN, which stands for no value. */
  hasGaps: boolean
}

/** `isWhole` may be given if it is known, which saves time. */
export function rangeOf(column: Float64Array, isWhole = false): NumberRange {
  let min = Infinity
  let max = -Infinity
  let hasGaps = false
  for (let i = 0, { length } = column; i < length; i++) {
    const value = column[i]!
    if (value >= min && value <= max) continue
    if (value < min) min = value
    if (value > max) max = value
    if (Number.isNaN(value)) hasGaps = true
  }
  const isSafe = min >= Number.MIN_SAFE_INTEGER && max <= Number.MAX_SAFE_INTEGER
  return { min, max, isWhole: isWhole || (isSafe && !hasFractions(column)), hasGaps }
}

function hasFractions(column: Float64Array): boolean {
  // A gap is not greater than anything.
  for (let i = 0, { length } = column; i < length; i++) if (column[i]! > Math.floor(column[i]!)) return true
  return false
}

export function tallyOf(column: Float64Array, { min, max, isWhole, hasGaps } = rangeOf(column)): Tally {
  const values = hasGaps ? column.filter((value) => !Number.isNaN(value)) : column
  return isWhole && max - min < 4 * values.length ? tallyByCounting(values, min, max) : tallyBySorting(values)
}

export function countOf({ counts }: Tally): number {
  return counts.reduce((sum, count) => sum + count, 0)
}

export function isWholeTally({ values }: Tally): boolean {
  return values.every(Number.isSafeInteger)
}

/** Merges only parts of like size, so that adding many tallies of distinct values does not take square time. */
export function addTally(parts: Tally[], tally: Tally): void {
  while (parts.length > 0 && parts.at(-1)!.values.length <= 2 * tally.values.length) {
    tally = mergeTallies(parts.pop()!, tally)
  }
  parts.push(tally)
}

/** Leaves `parts` as the one tally that it gives. */
export function joinTallies(parts: Tally[]): Tally {
  while (parts.length > 1) parts.push(mergeTallies(parts.pop()!, parts.pop()!))
  return parts[0] ?? EMPTY_TALLY
}

function tallyByCounting(column: Float64Array, min: number, max: number): Tally {
  if (column.length === 0) return EMPTY_TALLY
  if (min === max) return { values: Float64Array.of(min), counts: Float64Array.of(column.length) }
  const slots = new Uint32Array(max - min + 1)
  for (let i = 0; i < column.length; i++) slots[(column[i]! - min) | 0]!++
  const builder = new TallyBuilder(Math.min(slots.length, column.length))
  for (let slot = 0; slot < slots.length; slot++) if (slots[slot]) builder.add(min + slot, slots[slot]!)
  return builder.build()
}

function tallyBySorting(column: Float64Array): Tally {
  const builder = new TallyBuilder(column.length)
  for (const value of column.slice().sort()) builder.add(value + 0, 1)
  return builder.build()
}

function mergeTallies(a: Tally, b: Tally): Tally {
  const builder = new TallyBuilder(a.values.length + b.values.length)
  let i = 0
  let j = 0
  while (i < a.values.length || j < b.values.length) {
    const takeA = j === b.values.length || (i < a.values.length && a.values[i]! <= b.values[j]!)
    if (takeA) builder.add(a.values[i]!, a.counts[i++]!)
    else builder.add(b.values[j]!, b.counts[j++]!)
  }
  return builder.build()
}

export interface Moments {
  count: number
  sum: bigint
  sumOfSquares: bigint
}

/** Of a whole tally. */
export function momentsOf({ values, counts }: Tally): Moments {
  const moments = { count: 0, sum: 0n, sumOfSquares: 0n }
  values.forEach((value, at) => {
    const exact = BigInt(value)
    const weighted = exact * BigInt(counts[at]!)
    moments.count += counts[at]!
    moments.sum += weighted
    moments.sumOfSquares += weighted * exact
  })
  return moments
}

/** Takes values in rising order. */
class TallyBuilder {
  private readonly values: Float64Array
  private readonly counts: Float64Array
  private size = 0

  constructor(capacity: number) {
    this.values = new Float64Array(capacity)
    this.counts = new Float64Array(capacity)
  }

  add(value: number, count: number): void {
    if (this.size === 0 || this.values[this.size - 1] !== value) this.values[this.size++] = value
    this.counts[this.size - 1]! += count
  }

  build(): Tally {
    return { values: this.values.slice(0, this.size), counts: this.counts.slice(0, this.size) }
  }
}
