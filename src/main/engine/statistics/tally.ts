import type { Shelf } from '../shelf'
import { mergePages, PageWriter, sizeOf, type Page } from './tally-pages'

/** How often each number occurred, by rising value. Exact, and the same however its parts were split. */
export type Tally = readonly Page[]

/** A tally that is known to be small, as two lists. */
export interface FlatTally {
  values: Float64Array
  counts: Float64Array
}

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

export function tallyOf(column: Float64Array, { min, max, isWhole, hasGaps } = rangeOf(column)): Page[] {
  const values = hasGaps ? column.filter((value) => !Number.isNaN(value)) : column
  return isWhole && max - min < 4 * values.length ? tallyByCounting(values, min, max) : tallyBySorting(values)
}

export function countOf(tally: Tally): number {
  let count = 0
  for (const { total } of tally) count += total
  return count
}

export function isWholeTally(tally: Tally): boolean {
  return tally.every(({ isWhole }) => isWhole)
}

/** Of a tally that is not empty. */
export function endsOf(tally: Tally): [least: number, most: number] {
  const { values } = tally[tally.length - 1]!
  return [tally[0]!.values[0]!, values[values.length - 1]!]
}

/** Of the values from `least` to `most` only, if those are given. */
export function flatten(tally: Tally, least = -Infinity, most = Infinity): FlatTally {
  const stretches = tally.map(({ values, counts }) => {
    const start = firstPassing(values.length, (at) => values[at]! >= least)
    const end = firstPassing(values.length, (at) => values[at]! > most)
    // Copies, so that a page from the shelf can be let go.
    return { values: values.slice(start, end), counts: counts.slice(start, end) }
  })
  const size = stretches.reduce((sum, { values }) => sum + values.length, 0)
  const flat = { values: new Float64Array(size), counts: new Float64Array(size) }
  let offset = 0
  for (const { values, counts } of stretches) {
    flat.values.set(values, offset)
    flat.counts.set(counts, offset)
    offset += values.length
  }
  return flat
}

/** The first index below `length` that passes a test which, once passed, stays passed. `length` if none does. */
export function firstPassing(length: number, passes: (at: number) => boolean, from = 0): number {
  let [low, high] = [from, length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (passes(middle)) high = middle
    else low = middle + 1
  }
  return low
}

/** Merges only parts of like size, so that adding many tallies of distinct values does not take square time. */
export function addTally(parts: Page[][], tally: Tally, shelf?: Shelf): void {
  // A list of its own, since a merge empties it.
  let pages = [...tally]
  while (parts.length > 0 && sizeOf(parts.at(-1)!) <= 2 * sizeOf(pages))
    pages = mergePages(parts.pop()!, pages, shelf)
  parts.push(pages)
}

/** Leaves `parts` as the one tally that it gives, which is good until another is added. */
export function joinTallies(parts: Page[][]): Tally {
  while (parts.length > 1) parts.push(mergePages(parts.pop()!, parts.pop()!))
  return parts[0] ?? []
}

/** Several figures rest on the same sums, and a pass over a tally of many pages takes a while. */
export function oncePerTally<Figure>(work: (tally: Tally) => Figure): (tally: Tally) => Figure {
  const known = new WeakMap<Tally, Figure>()
  return (tally) => {
    if (tally.length === 1) return work(tally)
    if (!known.has(tally)) known.set(tally, work(tally))
    return known.get(tally)!
  }
}

function tallyByCounting(column: Float64Array, min: number, max: number): Page[] {
  if (column.length === 0) return []
  const slots = new Uint32Array(max - min + 1)
  if (min === max) slots[0] = column.length
  else for (let i = 0; i < column.length; i++) slots[(column[i]! - min) | 0]!++
  const writer = new PageWriter(Math.min(slots.length, column.length))
  for (let slot = 0; slot < slots.length; slot++) if (slots[slot]) writer.add(min + slot, slots[slot]!)
  return writer.finish()
}

function tallyBySorting(column: Float64Array): Page[] {
  const writer = new PageWriter(column.length)
  const sorted = column.slice().sort()
  for (let at = 0; at < sorted.length; at++) writer.add(sorted[at]! + 0, 1)
  return writer.finish()
}

export interface Moments {
  count: number
  sum: bigint
  sumOfSquares: bigint
}

/** Of a whole tally. */
export const momentsOf = oncePerTally((tally): Moments => {
  const moments = { count: countOf(tally), sum: 0n, sumOfSquares: 0n }
  for (const { values, counts } of tally) {
    // BigInt is slow, so distances from a near value are added up as doubles for as long as that is exact.
    for (let at = 0; at < values.length;) {
      const base = values[at]!
      let [count, distances, squares] = [0, 0, 0]
      for (; at < values.length; at++) {
        const distance = values[at]! - base
        const square = distance * distance * counts[at]!
        if (squares + square > Number.MAX_SAFE_INTEGER) break
        count += counts[at]!
        distances += distance * counts[at]!
        squares += square
      }
      const [exact, weighted] = [BigInt(base), BigInt(base) * BigInt(count)]
      moments.sum += weighted + BigInt(distances)
      moments.sumOfSquares += exact * (weighted + 2n * BigInt(distances)) + BigInt(squares)
    }
  }
  return moments
})
