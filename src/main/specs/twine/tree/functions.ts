import type { NumberOperator, StoryFunction as LibraryFunction } from '../../../engine/story/language/library'
import { combine, FAILING, takeAway, without } from './engine-errors'
import {
  holdsUnknown,
  isList,
  isMap,
  itemsOf,
  LARGEST_VALUE,
  memberOf,
  same,
  show,
  UNKNOWN,
  type TwineValue,
} from './values'

/** Gives the index of one of the weights. */
export type Roll = (weights: readonly number[]) => number

/** Gives `UNKNOWN` for what it cannot work out. */
type StoryFunction = (args: readonly TwineValue[], roll: Roll) => TwineValue

const MOST_OUTCOMES = 1000
/** A longer list has more orders than `MOST_OUTCOMES`. */
const LONGEST_SHUFFLE = 6
const MILLION = 1_000_000

/** How Harlowe sorts: "room 9" comes before "Room 10". */
export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare

const isPlain = (value: TwineValue): boolean => typeof value !== 'object' || value === null
const evenly = (outcomes: number, roll: Roll): number => roll(new Array<number>(outcomes).fill(1))

function numeric(compute: (...numbers: number[]) => number): StoryFunction {
  return (args) => (args.every(isPlain) ? compute(...args.map(Number)) : UNKNOWN)
}

function textual(compute: (text: string, ...rest: string[]) => TwineValue): StoryFunction {
  return ([text, ...rest]) => (typeof text === 'string' ? compute(text, ...rest.map(show)) : UNKNOWN)
}

function onList(
  compute: (list: readonly TwineValue[], rest: TwineValue[], roll: Roll) => TwineValue,
): StoryFunction {
  return ([list, ...rest], roll) => (isList(list) ? compute(list, rest, roll) : UNKNOWN)
}

function ordering(holds: <T>(a: T, b: T) => boolean): StoryFunction {
  return ([a, b]) => {
    if (typeof a === 'string' && typeof b === 'string') return holds(a, b)
    return isPlain(a) && isPlain(b) ? holds(Number(a), Number(b)) : UNKNOWN
  }
}

/** What JavaScript makes of an array or an object before it adds it to something. */
function primitiveOf(value: TwineValue): TwineValue {
  if (isList(value)) return value.map((item) => show(primitiveOf(item ?? ''))).join()
  return isPlain(value) ? value : '[object Object]'
}

/** JavaScript's `+`. */
function add(args: readonly TwineValue[]): TwineValue {
  const [a, b] = args.map(primitiveOf)
  return typeof a === 'string' || typeof b === 'string' ? show(a) + show(b) : Number(a) + Number(b)
}

/** Whether a collection is `whole`, or lies anywhere inside it. */
function holds(whole: TwineValue, part: TwineValue): boolean {
  if (isPlain(whole) || isPlain(part)) return false
  return holdsUnknown(part) || same(whole, part) || (itemsOf(whole) ?? []).some((item) => holds(item, part))
}

function contains(whole: TwineValue, part: TwineValue): boolean {
  if (typeof whole === 'string') return whole.includes(show(part))
  if (isMap(whole)) return whole.has(show(part))
  return itemsOf(whole)?.some((item) => same(item, part)) ?? false
}

/** JavaScript tells two lists or objects with equal contents apart, and here nothing says whether they are one. */
function byIdentity(equal: boolean, value: TwineValue): TwineValue {
  return equal && !isPlain(value) ? UNKNOWN : equal
}

function unlessAnyIsObject(parts: readonly TwineValue[], result: TwineValue): TwineValue {
  return parts.flat().every(isPlain) ? result : UNKNOWN
}

/** JavaScript's `==`. */
function looselyEqual([a, b]: readonly TwineValue[]): TwineValue {
  if ((a ?? null) === null || (b ?? null) === null) return (a ?? null) === (b ?? null)
  if (!isPlain(a) || !isPlain(b)) return UNKNOWN
  return typeof a === typeof b ? a === b : Number(a) === Number(b)
}

/** The whole numbers from one bound to the other, or from 0 if there is only one. */
function range([from, to = 0]: readonly TwineValue[]): TwineValue {
  if (typeof from !== 'number' || typeof to !== 'number') return UNKNOWN
  const length = Math.abs(Math.trunc(to) - Math.trunc(from)) + 1
  if (!(length <= LARGEST_VALUE)) return UNKNOWN
  return Array.from({ length }, (_, index) => Math.trunc(Math.min(from, to)) + index)
}

function pick(options: TwineValue, roll: Roll): TwineValue {
  const items = itemsOf(options)
  if (!items || items.length > MOST_OUTCOMES) return UNKNOWN
  return items.length === 0 ? undefined : items[evenly(items.length, roll)]
}

function shuffle(list: readonly TwineValue[], _: TwineValue[], roll: Roll): TwineValue {
  if (list.length > LONGEST_SHUFFLE) return UNKNOWN
  const left = [...list]
  return list.map(() => left.splice(evenly(left.length, roll), 1)[0])
}

/** True with the given probability. */
function happens([probability]: readonly TwineValue[], roll: Roll): TwineValue {
  if (typeof probability !== 'number') return UNKNOWN
  const weight = Math.round(probability * MILLION)
  if (!(weight > 0 && weight < MILLION)) return weight > 0
  return roll([weight, MILLION - weight]) === 0
}

function slice([whole, ...bounds]: readonly TwineValue[]): TwineValue {
  const [from, to] = bounds.map(Number)
  return isList(whole) || typeof whole === 'string' ? whole.slice(from, to) : UNKNOWN
}

/** In JavaScript's order, which puts whole numbers first. */
const namesOf = (map: ReadonlyMap<string, TwineValue>): string[] => Object.keys(Object.fromEntries(map))

/** SugarCube loops over a number as over the whole numbers below it. */
function membersOf(whole: TwineValue): TwineValue {
  if (isMap(whole)) return namesOf(whole).map((name) => whole.get(name))
  if (typeof whole !== 'number') return itemsOf(whole) ?? []
  return whole >= 1 ? range([whole - 1]) : []
}

function keysOf(whole: TwineValue): TwineValue {
  if (typeof whole === 'number') return membersOf(whole)
  return isMap(whole) ? namesOf(whole) : (itemsOf(whole)?.map((_, index) => index) ?? [])
}

/** These only move values about, so they work on collections that have unknown members. */
const CARRYING = {
  list: (args) => args,
  map: (args) =>
    new Map(args.flatMap((key, index) => (index % 2 === 0 ? [[show(key), args[index + 1]] as const] : []))),
  member: ([owner, key]) => (key === 'size' && isList(owner) ? undefined : memberOf(owner, key, false)),
  position: ([owner, key]) => memberOf(owner, key, true),
  either: (args, roll) => pick(args, roll),
  length: ([owner]) => memberOf(owner, 'length', true),
  clone: ([value]) => value,
  unlessShared: ([whole, part]) => (holds(whole, part) ? UNKNOWN : whole),
  expect: FAILING.expect,
  valueAt: FAILING.valueAt,
} satisfies Record<string, StoryFunction>

export const FUNCTIONS = {
  ...CARRYING,
  ...FAILING,
  '+': add,
  '-': numeric((a, b) => a - b),
  combine,
  takeAway,
  '*': numeric((a, b) => a * b),
  '/': numeric((a, b) => a / b),
  '%': numeric((a, b) => a % b),
  '<': ordering((a, b) => a < b),
  '<=': ordering((a, b) => a <= b),
  '>': ordering((a, b) => a > b),
  '>=': ordering((a, b) => a >= b),
  '==': looselyEqual,
  '===': ([a, b]) => byIdentity(same(a, b), a),
  is: ([a, b]) => same(a, b),
  not: ([value]) => !value,
  type: ([value]) => typeof value,

  number: numeric((value) => value),
  parseInt: ([text, radix = 0]) => (isPlain(text) ? parseInt(show(text), Number(radix)) : UNKNOWN),
  pow: numeric(Math.pow),
  sqrt: numeric(Math.sqrt),
  abs: numeric(Math.abs),
  sign: numeric(Math.sign),
  floor: numeric(Math.floor),
  ceil: numeric(Math.ceil),
  round: numeric(Math.round),
  trunc: numeric(Math.trunc),
  sum: numeric((...numbers) => numbers.reduce((sum, each) => sum + each, 0)),
  min: numeric(Math.min),
  max: numeric(Math.max),
  clamp: numeric((value, least, most) => Math.min(Math.max(value, least), most)),

  text: (args) => args.map(show).join(''),
  string: ([value, radix]) => (radix === undefined ? show(primitiveOf(value)) : UNKNOWN),
  lower: textual((text) => text.toLowerCase()),
  upper: textual((text) => text.toUpperCase()),
  upperFirst: textual((text) => text.replace(/\S/u, (first) => first.toUpperCase())),
  lowerFirst: textual((text) => text.replace(/\S/u, (first) => first.toLowerCase())),
  trim: textual((text) => text.trim()),
  startsWith: textual((text, part) => text.startsWith(part)),
  endsWith: textual((text, part) => text.endsWith(part)),
  split: textual((text, separator) => text.split(separator)),

  set: (args) =>
    args.every(isPlain) ? new Set(args.toSorted((a, b) => naturalOrder(show(a), show(b)))) : UNKNOWN,
  range,
  slice,
  keys: ([whole]) => keysOf(whole),
  values: ([whole]) => membersOf(whole),
  hasKey: ([key, whole]) => (isMap(whole) ? whole.has(show(key)) : UNKNOWN),
  withoutKey: ([whole, key]) =>
    isMap(whole) ? new Map([...whole].filter(([each]) => each !== show(key))) : UNKNOWN,
  contains: ([whole, part]) => contains(whole, part),
  includes: ([whole, part, from]) => (from === undefined ? byIdentity(contains(whole, part), part) : UNKNOWN),
  containsAll: ([whole, ...parts]) => parts.flat().every((part) => contains(whole, part)),
  containsAny: ([whole, ...parts]) => parts.flat().some((part) => contains(whole, part)),
  count: onList((list, parts) => list.length - without(list, parts).length),
  indexOf: onList((list, [part]) =>
    unlessAnyIsObject(
      [part],
      list.findIndex((item) => same(item, part)),
    ),
  ),
  join: onList((list, [separator = ',']) => list.map(show).join(show(separator))),
  concat: onList((list, others) => [...list, ...others.flat()]),
  append: onList((list, items) => [...list, ...items]),
  appendNew: onList((list, items) => [...list, ...without([...new Set(items)], list)]),
  prepend: onList((list, items) => [...items, ...list]),
  remove: onList((list, items) => unlessAnyIsObject(items, without(list, items.flat()))),
  removeAt: onList((list, indexes) =>
    list.filter((_, at) => !indexes.includes(at) && !indexes.includes(at - list.length)),
  ),
  reverse: onList((list) => [...list].reverse()),
  /** Counts from 1, and starts again after the last. */
  nth: ([index, ...items]) => (typeof index === 'number' ? items[(index - 1) % items.length] : UNKNOWN),

  pick: ([options], roll) => pick(options, roll),
  pickFlat: (args, roll) => pick(args.flat(), roll),
  random: (args, roll) => pick(range(args), roll),
  randomBelow: ([bound], roll) =>
    Number.isInteger(bound) && Number(bound) > 0 ? pick(membersOf(bound), roll) : UNKNOWN,
  shuffle: onList(shuffle),
  happens,
} satisfies Record<string, StoryFunction>

export type FunctionName = keyof typeof FUNCTIONS

export const carriesUnknowns = (name: FunctionName): boolean => Object.hasOwn(CARRYING, name)

const ROLLING = new Set<FunctionName>([
  'either',
  'pick',
  'pickFlat',
  'random',
  'randomBelow',
  'shuffle',
  'happens',
])
const ON_NUMBERS: Partial<Record<FunctionName, NumberOperator>> = {
  '+': '+',
  '-': '-',
  plus: '+',
  minus: '-',
  '*': '*',
  '<': '<',
  '<=': '<=',
  '>': '>',
  '>=': '>=',
  '==': '==',
  '===': '==',
  is: '==',
  not: '!',
  min: 'min',
  max: 'max',
}

/** What the story machine has to know of a function besides its answer. */
export function traitsOf(name: FunctionName): Omit<LibraryFunction, 'apply'> {
  return { usesPlay: ROLLING.has(name), fails: Object.hasOwn(FAILING, name), onNumbers: ON_NUMBERS[name] }
}
