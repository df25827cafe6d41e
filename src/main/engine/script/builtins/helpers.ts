import { badArgument } from '../faults'
import { isList } from '../print'
import { countFrom, listFrom, numberFrom } from './arguments'

// Nearly every call of these has two numbers, and the engine is several times faster when it need not list them.
/* eslint-disable prefer-rest-params */

export function min(a: unknown, b: unknown): number {
  if (arguments.length === 2 && typeof a === 'number' && typeof b === 'number') {
    if (a <= b) return a
    if (b < a) return b
  }
  return Reflect.apply(least, undefined, arguments) as number
}

export function max(a: unknown, b: unknown): number {
  if (arguments.length === 2 && typeof a === 'number' && typeof b === 'number') {
    if (a >= b) return a
    if (b > a) return b
  }
  return Reflect.apply(greatest, undefined, arguments) as number
}

const least = (...values: unknown[]): number => extreme('min', values)
const greatest = (...values: unknown[]): number => extreme('max', values)

function extreme(name: 'min' | 'max', values: unknown[]): number {
  if (values.length === 0)
    throw badArgument(`There is no ${name} of no numbers.`, 'Test list.length > 0 first.')
  if (isList(values[0]))
    throw badArgument(`The arguments of ${name} are numbers, not lists.`, `Write ${name}(...list).`)
  const what = `Each argument of ${name}`
  for (const value of values) numberFrom(value, what)
  return Math[name](...(values as number[]))
}

export function abs(value: unknown): number {
  return Math.abs(numberFrom(value, 'The argument of abs'))
}

export function clamp(value: unknown, low: unknown, high: unknown): number {
  const what = 'Each argument of clamp(x, low, high)'
  return Math.min(Math.max(numberFrom(value, what), numberFrom(low, what)), numberFrom(high, what))
}

export function sum(list: unknown): number {
  let total = 0
  for (const item of listFrom(list, 'What sum adds up')) total += numberFrom(item, 'Each item that sum adds')
  return total
}

export function repeat(value: unknown, times: unknown): unknown[] {
  return new Array<unknown>(countFrom(times, 'The n in repeat(value, n)')).fill(value)
}

/** The platform's own `structuredClone` would hand a script errors of classes that are not frozen. */
export function structuredClone(value: unknown): unknown {
  return copyOf(value, new Map())
}

function copyOf(value: unknown, copies: Map<object, unknown>): unknown {
  if (typeof value === 'function') throw badArgument('structuredClone cannot copy a function.')
  if (typeof value !== 'object' || value === null) return value
  if (copies.has(value)) return copies.get(value)
  if (ArrayBuffer.isView(value) && isList(value)) return value.slice()
  if (value instanceof RegExp) return new RegExp(value)

  const inner = (item: unknown): unknown => copyOf(item, copies)
  const copy = value instanceof Map ? new Map() : value instanceof Set ? new Set() : isList(value) ? [] : {}
  copies.set(value, copy)
  if (copy instanceof Map) (value as typeof copy).forEach((item, key) => copy.set(inner(key), inner(item)))
  else if (copy instanceof Set) (value as typeof copy).forEach((item) => copy.add(inner(item)))
  else for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, inner(item))
  return copy
}
