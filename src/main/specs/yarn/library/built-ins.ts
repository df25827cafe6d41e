import type { StoryFunction } from '../../../engine/story/language/library'
import { UNKNOWN, type Value } from '../../../engine/story/language/values'
import { INT_LIMIT, print, roundToEven, toWhole, yarnError } from './values'

const MOST_PLACES = 15
const DECIMAL = /^\s*[-+]?(\d[\d,]*(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i

/** .NET stops at the ends of a 32-bit integer. */
const asInt = (whole: number): number => Math.fround(Math.max(-INT_LIMIT, Math.min(INT_LIMIT, whole))) || 0

function givingWhole(operate: (value: number) => number): StoryFunction {
  return { givesNumber: true, apply: ([value]) => asInt(operate(Number(value))) }
}

function roundPlaces([value, wanted]: readonly Value[]): number {
  const places = toWhole(wanted)
  if (places < 0 || places > MOST_PLACES)
    throw yarnError(`round_places() keeps 0 to ${MOST_PLACES} places, not ${places}.`)
  return Math.fround(roundToEven(Number(value) * 10 ** places) / 10 ** places)
}

function toNumber([value]: readonly Value[]): number {
  if (typeof value !== 'string') return Number(value)
  if (DECIMAL.test(value)) return Math.fround(Number(value.replaceAll(',', '')))
  throw yarnError(`"${value}" is not a number.`)
}

function toBool([value]: readonly Value[]): boolean {
  if (typeof value !== 'string') return value !== 0 && value !== false
  const word = value.trim().toLowerCase()
  if (word === 'true' || word === 'false') return word === 'true'
  throw yarnError(`"${value}" is neither true nor false.`)
}

/** .NET's formats for numbers depend on the player's language, so only a plain `{0}` is worked out. */
function format([template, value]: readonly Value[]): Value {
  const parts = print(template).split('{0}')
  return parts.some((part) => /[{}]/.test(part)) ? UNKNOWN : parts.join(print(value))
}

/** Yarn Spinner's own functions, other than dice and those that look at nodes. */
export const BUILT_INS: Record<string, StoryFunction> = {
  round: givingWhole(roundToEven),
  floor: givingWhole(Math.floor),
  ceil: givingWhole(Math.ceil),
  int: givingWhole(Math.trunc),
  inc: givingWhole((value) => Math.floor(value) + 1),
  dec: givingWhole((value) => Math.ceil(value) - 1),
  decimal: {
    givesNumber: true,
    apply: ([value]) => Math.fround(Number(value) - asInt(Math.trunc(Number(value)))),
  },
  round_places: { givesNumber: true, fails: true, apply: roundPlaces },
  number: { givesNumber: true, fails: true, apply: toNumber },
  bool: { fails: true, apply: toBool },
  string: { apply: ([value]) => print(value) },
  format_invariant: { apply: ([value]) => print(value) },
  format: { apply: format },
}
