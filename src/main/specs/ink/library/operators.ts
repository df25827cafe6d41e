import {
  PlayLimitReached,
  type NumberOperator,
  type StoryFunction,
} from '../../../engine/story/language/library'
import type { Value } from '../../../engine/story/language/values'
import { InkList, type ListTable } from './lists'
import { DivertTarget, floatOf, inkError, isInteger, isTrue, print, VOID, WholeFloat } from './values'

const LONGEST_TEXT = 100_000

/** What an operator does with each type that it takes. Operands are first brought to one type. */
interface Binary {
  onNumbers?: NumberOperator
  numbers?: (a: number, b: number, areIntegers: boolean) => number | boolean
  strings?: (a: string, b: string) => Value
  lists?: (a: InkList, b: InkList) => Value
  /** A list and a whole number. */
  shift?: (list: InkList, by: number) => Value
  targets?: (areSame: boolean) => boolean
  /** Takes a list together with any other value. */
  truths?: (a: boolean, b: boolean) => boolean
}

interface Unary {
  onNumbers?: NumberOperator
  integer?: (value: number) => Value
  float?: (value: number) => Value
  list?: (list: InkList) => Value
}

const contains = (a: InkList, b: InkList): boolean => b.items.length > 0 && a.hasAll(b)
const equals = (a: InkList, b: InkList): boolean => a.items.length === b.items.length && a.hasAll(b)
const isAbove = (a: InkList, b: InkList): boolean =>
  a.least !== undefined && (!b.greatest || a.least.value > b.greatest.value)
const isNoLower = (a: InkList, b: InkList): boolean =>
  a.least !== undefined &&
  (!b.least || (a.least.value >= b.least.value && a.greatest!.value >= b.greatest!.value))

function join(a: string, b: string): string {
  if (a.length + b.length > LONGEST_TEXT) throw new PlayLimitReached('This text keeps growing.')
  return a + b
}

/** Ink's operators as inkjs has them, which differs from the C# engine in places: a sum of floats may be whole. */
export function operatorsFor(lists: ListTable): Record<string, StoryFunction> {
  const binaries: Record<string, Binary> = {
    '+': {
      onNumbers: '+',
      numbers: (a, b) => a + b,
      strings: join,
      lists: (a, b) => lists.union(a, b),
      shift: (list, by) => lists.shifted(list, by),
    },
    '-': {
      onNumbers: '-',
      numbers: (a, b) => a - b,
      lists: (a, b) => lists.without(a, b),
      shift: (list, by) => lists.shifted(list, -by),
    },
    '*': { onNumbers: '*', numbers: (a, b) => a * b },
    '/': { numbers: (a, b, areIntegers) => (areIntegers ? Math.floor(a / b) : a / b) },
    '%': { numbers: (a, b) => a % b },
    POW: { numbers: (a, b) => a ** b },
    MIN: { onNumbers: 'min', numbers: (a, b) => Math.min(a, b) },
    MAX: { onNumbers: 'max', numbers: (a, b) => Math.max(a, b) },
    '==': {
      onNumbers: '==',
      numbers: (a, b) => a === b,
      strings: (a, b) => a === b,
      lists: equals,
      targets: (areSame) => areSame,
    },
    '!=': {
      onNumbers: '!=',
      numbers: (a, b) => a !== b,
      strings: (a, b) => a !== b,
      lists: (a, b) => !equals(a, b),
      targets: (areSame) => !areSame,
    },
    '>': { onNumbers: '>', numbers: (a, b) => a > b, lists: isAbove },
    '<': { onNumbers: '<', numbers: (a, b) => a < b, lists: (a, b) => isAbove(b, a) },
    '>=': { onNumbers: '>=', numbers: (a, b) => a >= b, lists: isNoLower },
    '<=': { onNumbers: '<=', numbers: (a, b) => a <= b, lists: (a, b) => isNoLower(b, a) },
    '&&': { onNumbers: '&&', numbers: (a, b) => a !== 0 && b !== 0, truths: (a, b) => a && b },
    '||': { onNumbers: '||', numbers: (a, b) => a !== 0 || b !== 0, truths: (a, b) => a || b },
    '?': { strings: (a, b) => a.includes(b), lists: contains },
    '!?': { strings: (a, b) => !a.includes(b), lists: (a, b) => !contains(a, b) },
    '^': { lists: (a, b) => lists.shared(a, b) },
  }
  const unchanged = (value: number): number => value
  const unaries: Record<string, Unary> = {
    _: { integer: (value) => -value || 0, float: (value) => floatOf(-value) },
    '!': {
      onNumbers: '!',
      integer: (value) => value === 0,
      float: (value) => floatOf(Number(value === 0)),
      list: ({ items }) => Number(items.length === 0),
    },
    FLOOR: { integer: unchanged, float: (value) => floatOf(Math.floor(value)) },
    CEILING: { integer: unchanged, float: (value) => floatOf(Math.ceil(value)) },
    INT: { integer: unchanged, float: Math.floor },
    FLOAT: { integer: floatOf, float: floatOf },
    LIST_INVERT: { list: (list) => lists.whole(list, true) },
    LIST_ALL: { list: (list) => lists.whole(list, false) },
    LIST_MIN: { list: ({ least }) => lists.only(least) },
    LIST_MAX: { list: ({ greatest }) => lists.only(greatest) },
    LIST_COUNT: { list: ({ items }) => items.length },
    LIST_VALUE: { list: ({ greatest }) => greatest?.value ?? 0 },
  }
  return Object.fromEntries([
    ...Object.entries(binaries).map(([name, each]) => [name, binary(name, each)] as const),
    ...Object.entries(unaries).map(([name, each]) => [name, unary(name, each)] as const),
  ])
}

/** Undefined for what is no number. */
function numberOf(value: Value): number | undefined {
  if (typeof value === 'number') return value || 0
  if (typeof value === 'boolean') return Number(value)
  return value instanceof WholeFloat ? value.value : undefined
}

const countsAsInteger = (value: Value): boolean => typeof value === 'boolean' || isInteger(value)

function binary(name: string, operator: Binary): StoryFunction {
  const { onNumbers, numbers, strings, lists, shift, targets, truths } = operator
  return {
    fails: true,
    onNumbers,
    isTest: name === '?' || name === '!?',
    apply(args) {
      const a = args[0]
      const b = args[1]
      if (a instanceof InkList || b instanceof InkList) {
        if (lists && a instanceof InkList && b instanceof InkList) return lists(a, b)
        if (shift && a instanceof InkList && isInteger(b)) return shift(a, b)
        if (truths && a !== VOID && b !== VOID) return truths(isTrue(a), isTrue(b))
        throw misuse(name, args)
      }
      const x = numberOf(a)
      const y = numberOf(b)
      if (numbers && x !== undefined && y !== undefined) {
        const result = numbers(x, y, countsAsInteger(a) && countsAsInteger(b))
        if (Number.isNaN(result)) throw inkError(`${x} ${name} ${y} gives no number.`)
        return result === 0 ? 0 : result
      }
      if (strings && (typeof a === 'string' || typeof b === 'string')) {
        if ((x !== undefined || typeof a === 'string') && (y !== undefined || typeof b === 'string'))
          return strings(print(a), print(b))
      }
      if (targets && a instanceof DivertTarget && b instanceof DivertTarget) return targets(a.path === b.path)
      throw misuse(name, args)
    },
  }
}

function unary(name: string, { onNumbers, integer, float, list }: Unary): StoryFunction {
  return {
    fails: true,
    onNumbers,
    apply(args) {
      const value = args[0]
      if (list && value instanceof InkList) return list(value)
      const number = numberOf(value)
      const operate = countsAsInteger(value) ? integer : float
      if (operate && number !== undefined) return operate(number)
      throw misuse(name, args)
    },
  }
}

export function misuse(name: string, args: readonly Value[]): Error {
  const operator = `"${name === '_' ? '-' : name}"`
  return args.includes(VOID)
    ? inkError(`${operator} is used on the result of a function that returns nothing.`)
    : inkError(`${operator} cannot be used on ${args.map(typeOf).join(' and ')}.`)
}

function typeOf(value: Value): string {
  if (value instanceof InkList) return 'a list'
  if (value instanceof DivertTarget) return 'a divert target'
  if (typeof value === 'string') return 'a string'
  if (typeof value === 'boolean') return 'true or false'
  return isInteger(value) ? 'a whole number' : 'a decimal number'
}
