import { StoryError } from '../../../engine/story/language/library'
import { UNKNOWN, type Value } from '../../../engine/story/language/values'

export const INT_LIMIT = 2 ** 31
const FLOAT_DIGITS = 9

export function yarnError(reason: string): StoryError {
  return new StoryError(`Yarn Spinner stops with an error here: ${reason}`)
}

/** As .NET prints it. */
export function print(value: Value): string {
  if (typeof value === 'number') return printNumber(value)
  if (typeof value === 'boolean') return value ? 'True' : 'False'
  return typeof value === 'string' ? value : value === UNKNOWN ? '…' : ''
}

/** The number with the fewest digits that is read as this 32-bit float. */
export function shortestDecimal(value: number): number {
  for (let digits = 1; digits < FLOAT_DIGITS; digits++) {
    const decimal = Number(value.toPrecision(digits))
    if (Math.fround(decimal) === value) return decimal
  }
  return Number(value.toPrecision(FLOAT_DIGITS))
}

function printNumber(value: number): string {
  const decimal = shortestDecimal(value)
  const size = Math.abs(decimal)
  if (size === 0 || !Number.isFinite(size) || (size >= 1e-4 && size < 10 ** FLOAT_DIGITS))
    return String(decimal)
  const [digits, exponent] = decimal.toExponential().split('e') as [string, string]
  return `${digits}E${exponent[0]!}${exponent.slice(1).padStart(2, '0')}`
}

/** A half goes to the even neighbour, as everywhere in .NET. */
export function roundToEven(value: number): number {
  const rounded = Math.round(value)
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded
}

/** How a number is passed to what takes a whole one. */
export function toWhole(value: Value): number {
  const whole = roundToEven(Number(value))
  if (whole >= -INT_LIMIT && whole < INT_LIMIT) return whole
  throw yarnError(`${print(value)} is too large for a whole number.`)
}
