import { StoryError } from '../../../engine/story/language/library'
import { isWithin, TYPE, typeOf, type Types } from './types'
import {
  holdsUnknown,
  isList,
  isMap,
  isSet,
  itemsOf,
  memberOf,
  same,
  show,
  UNKNOWN,
  type TwineValue,
} from './values'

/** What a macro or an operator asks of a value. `code` is the value as written, and `need` ends a sentence. */
export type Demand = readonly [types: Types, code: string, need: string]

/** Errors about the same piece of code share their cause. */
function engineError(code: TwineValue, message: string): never {
  throw new StoryError(`The player sees an error here. ${message}`, { cause: code })
}

/** It names no number or text, so that one place gives one message however the story is played. */
function describe(value: TwineValue): string {
  if (value === 0) return '0'
  if (value === undefined || value === null || typeof value === 'boolean') return String(value)
  if (isList(value)) return 'an array'
  if (isMap(value)) return 'a datamap or object'
  return isSet(value) ? 'a dataset' : `a ${typeof value}`
}

function expect([value, demand]: readonly TwineValue[]): TwineValue {
  const [types, code, need] = demand as Demand
  if (isWithin(typeOf(value), types)) return value
  const looksUnset = /^\$[\p{L}\p{N}_]+$/u.test(code) && (value === 0 || value === undefined)
  const hint = looksUnset ? ` A variable is ${describe(value)} until it is set.` : ''
  return engineError(code, `${code} is ${describe(value)}, but ${need}.${hint}`)
}

/** Harlowe's `+`, for two values of one type. Of changers, all that is kept is whether they show their hook. */
export function combine([a, b]: readonly TwineValue[]): TwineValue {
  if (isList(a) && isList(b)) return [...a, ...b]
  if (isSet(a) && isSet(b)) return new Set([...a, ...b])
  if (isMap(a) && isMap(b)) return new Map([...a, ...b])
  if (typeof a === 'boolean') return a && b
  return typeof a === 'number' ? a + Number(b) : show(a) + show(b)
}

export function without(list: readonly TwineValue[], unwanted: readonly TwineValue[]): TwineValue[] {
  return list.filter((item) => !unwanted.some((other) => same(item, other)))
}

/** Harlowe's `-`, for two values of one type. */
export function takeAway([a, b]: readonly TwineValue[]): TwineValue {
  if (isList(a) && isList(b)) return without(a, b)
  if (isSet(a) && isSet(b)) return new Set(without([...a], [...b]))
  if (typeof a === 'string') return a.replaceAll(show(b), '')
  return typeof a === 'number' ? a - Number(b) : UNKNOWN
}

function ofOneType(operation: typeof combine): typeof combine {
  return ([a, b, code]) =>
    typeOf(a) === typeOf(b)
      ? operation([a, b])
      : engineError(
          code,
          `${show(code)} mixes ${describe(a)} and ${describe(b)}, but both must be of one type.`,
        )
}

/** Harlowe's `'s`. */
function valueAt([owner, key, code]: readonly TwineValue[]): TwineValue {
  if (owner === UNKNOWN || holdsUnknown(key)) return UNKNOWN
  const isReadable = key === 'length' || isMap(owner) || (typeof key !== 'string' && !isSet(owner))
  const value = isReadable ? memberOf(owner, key, true) : undefined
  if (value !== undefined) return value
  const holder = itemsOf(owner)?.length === 0 ? 'something empty' : describe(owner)
  return engineError(code, `${show(code)} is looked for in ${holder}, which has no such value.`)
}

/** These throw what the real engine would show. */
export const FAILING = {
  fail: ([code, message]) => engineError(code, show(message)),
  expect,
  valueAt,
  plus: ofOneType(combine),
  minus: ofOneType(takeAway),
  divisor: ([value, code]) => (value === 0 ? engineError(code, `${show(code)} divides by zero.`) : value),
  numeral: ([text, code]) =>
    Number.isNaN(Number(text))
      ? engineError(code, `${show(code)} is given a string that is no number.`)
      : text,
  soughtIn: ([part, whole, code]) =>
    typeof whole === 'string' && !isWithin(typeOf(part), TYPE.string)
      ? engineError(code, `${show(code)} looks for ${describe(part)} in a string.`)
      : part,
} satisfies Record<string, (args: readonly TwineValue[]) => TwineValue>
