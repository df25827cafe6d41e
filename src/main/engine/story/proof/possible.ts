import { same, UNKNOWN, type Value } from '../language/values'

export interface NumberRange {
  least: number
  most: number
  isWhole: boolean
}

/** No fewer values than something can have: a few of any kind, with or without a range of numbers. */
export type Possible = { values: readonly Value[]; range?: NumberRange } | typeof ANYTHING

export const ANYTHING = 'anything'
export const NOTHING: Possible = { values: [] }

const MOST_VALUES = 24

const isFiniteNumber = (value: Value): value is number => Number.isFinite(value)

/** The commonest values are one object each, which makes them quick to compare. */
const COMMON = new Map<Value, Possible>(
  [0, 1, false, true, undefined].map((value) => [value, { values: [value] }]),
)

export function oneOf(values: readonly Value[]): Possible {
  const common = values.length === 1 && COMMON.get(values[0])
  if (common) return common
  if (values.includes(UNKNOWN)) return ANYTHING
  if (values.length === 1) return { values }
  const distinct: Value[] = []
  for (const value of new Set(values)) {
    if (typeof value !== 'object' || !distinct.some((other) => same(other, value))) distinct.push(value)
  }
  return distinct.length <= MOST_VALUES ? { values: distinct } : asRange({ values: distinct })
}

export function within(range: NumberRange): Possible {
  if (Number.isNaN(range.least) || Number.isNaN(range.most)) return ANYTHING
  return range.least > range.most ? NOTHING : { values: [], range }
}

export const isNothing = (possible: Possible): boolean =>
  possible !== ANYTHING && possible.values.length === 0 && !possible.range

/** Undefined if they cannot be listed. */
export function listOf(possible: Possible): readonly Value[] | undefined {
  if (possible === ANYTHING) return undefined
  const { values, range } = possible
  if (!range) return values
  const length = range.most - range.least + 1
  if (!range.isWhole || length > MOST_VALUES) return undefined
  return [...values, ...Array.from({ length }, (_, index) => range.least + index)]
}

/** Of its numbers, whatever else it may be. Undefined if it has none, or may be anything. */
function numbersIn(possible: Possible): NumberRange | undefined {
  if (possible === ANYTHING) return undefined
  let { range } = possible
  for (const value of possible.values) {
    if (isFiniteNumber(value))
      range = hull(range, { least: value, most: value, isWhole: Number.isInteger(value) })
  }
  return range
}

/** Undefined unless it is surely a number. */
export function rangeOf(possible: Possible): NumberRange | undefined {
  return possible !== ANYTHING && possible.values.every(isFiniteNumber) ? numbersIn(possible) : undefined
}

/** Gives `a` itself if `b` adds nothing to it. */
export function join(a: Possible, b: Possible): Possible {
  if (a === b || a === ANYTHING) return a
  if (b === ANYTHING) return b
  if (holds(a, b)) return a
  // Sharing it lets the next comparison of the two be skipped.
  if (holds(b, a)) return b
  const more = b.values.filter((value) => !allows(a, value))
  const range = b.range ? hull(a.range, b.range) : a.range
  const values = [...a.values, ...more]
  return range || values.length > MOST_VALUES ? asRange({ values, range }) : { values }
}

/** Moves each end of a range that has grown on to the next of the sorted `stops`, so that a loop settles soon. */
export function widen(before: Possible, after: Possible, stops: readonly number[]): Possible {
  if (after === before || after === ANYTHING) return after
  const [was, is] = [numbersIn(before), numbersIn(after)]
  if (!was || !is) return after
  if (is.least >= was.least && is.most <= was.most) return after
  const least = is.least < was.least ? (stops.findLast((stop) => stop <= is.least) ?? -Infinity) : is.least
  const most = is.most > was.most ? (stops.find((stop) => stop >= is.most) ?? Infinity) : is.most
  return asRange({ values: after.values, range: { ...is, least, most } })
}

function holds(
  whole: Exclude<Possible, typeof ANYTHING>,
  { values, range }: Exclude<Possible, typeof ANYTHING>,
): boolean {
  for (let index = 0; index < values.length; index++) if (!allows(whole, values[index])) return false
  return !range || hull(whole.range, range) === whole.range
}

function allows({ values, range }: Exclude<Possible, typeof ANYTHING>, value: Value): boolean {
  if (range && isFiniteNumber(value) && value >= range.least && value <= range.most) {
    if (!range.isWhole || Number.isInteger(value)) return true
  }
  return values.includes(value) || (typeof value === 'object' && values.some((other) => same(other, value)))
}

/** Gives `a` itself if it holds `b`. */
function hull(a: NumberRange | undefined, b: NumberRange): NumberRange {
  if (!a) return b
  if (b.least >= a.least && b.most <= a.most && (b.isWhole || !a.isWhole)) return a
  return {
    least: Math.min(a.least, b.least),
    most: Math.max(a.most, b.most),
    isWhole: a.isWhole && b.isWhole,
  }
}

function asRange(possible: Exclude<Possible, typeof ANYTHING>): Possible {
  const values = possible.values.filter((value) => !isFiniteNumber(value))
  return values.length > MOST_VALUES ? ANYTHING : { values, range: numbersIn(possible) }
}
