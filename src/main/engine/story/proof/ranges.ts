import type { Comparator } from '#shared/model/comparator'
import type { NumberOperator } from '../language/library'
import { oneOf, rangeOf, within, type Possible, type NumberRange } from './possible'

export const NEGATED: Record<Comparator, Comparator> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '==': '!=',
  '!=': '==',
}
export const MIRRORED: Record<Comparator, Comparator> = {
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
  '==': '==',
  '!=': '!=',
}

export const isComparison = (operator: NumberOperator | undefined): operator is Comparator =>
  operator !== undefined && operator in NEGATED

export function operateOnRanges(operator: NumberOperator, a: NumberRange, b: NumberRange): Possible {
  const isWhole = a.isWhole && b.isWhole
  if (isComparison(operator)) {
    const mayHold = (comparison: Comparator): boolean => clip(a, comparison, b) !== undefined
    return oneOf([...(mayHold(operator) ? [true] : []), ...(mayHold(NEGATED[operator]) ? [false] : [])])
  }
  switch (operator) {
    case '+':
      return within({ least: a.least + b.least, most: a.most + b.most, isWhole })
    case '-':
      return within({ least: a.least - b.most, most: a.most - b.least, isWhole })
    case '*': {
      // An open end stands for ever larger numbers, which times 0 are 0.
      const corners = [a.least, a.most].flatMap((x) => [b.least, b.most].map((y) => x * y || 0))
      return within({ least: Math.min(...corners), most: Math.max(...corners), isWhole })
    }
    case 'min':
    case 'max':
      return within({
        least: Math[operator](a.least, b.least),
        most: Math[operator](a.most, b.most),
        isWhole,
      })
    default:
      return oneOf([true, false])
  }
}

/** Rounding keeps the order of numbers, so it is enough to round the ends. */
export function asFloat32(possible: Possible): Possible {
  const range = rangeOf(possible)
  return range
    ? within({ ...range, least: Math.fround(range.least), most: Math.fround(range.most) })
    : possible
}

/** The part of a range that compares in this way with some number of the other. Undefined if none does. */
export function clip(
  range: NumberRange,
  comparison: Comparator,
  other: NumberRange,
): NumberRange | undefined {
  let { least, most } = range
  const isPoint = other.least === other.most
  if (comparison === '!=') {
    if (isPoint && least === most && least === other.least) return undefined
    if (isPoint && range.isWhole && least === other.least) least++
    if (isPoint && range.isWhole && most === other.least) most--
  }
  if ((comparison === '<' && least >= other.most) || (comparison === '>' && most <= other.least))
    return undefined
  if (comparison === '<') most = Math.min(most, range.isWhole ? Math.ceil(other.most) - 1 : other.most)
  if (comparison === '>') least = Math.max(least, range.isWhole ? Math.floor(other.least) + 1 : other.least)
  if (comparison === '<=' || comparison === '==')
    most = Math.min(most, range.isWhole ? Math.floor(other.most) : other.most)
  if (comparison === '>=' || comparison === '==')
    least = Math.max(least, range.isWhole ? Math.ceil(other.least) : other.least)
  return least <= most ? { ...range, least, most } : undefined
}
