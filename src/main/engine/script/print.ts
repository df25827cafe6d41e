import { cutShort } from '#shared/model/words'

/** A list or record is cut short once this many values of it are printed, or this deep. */
const MOST_VALUES = 200
const DEEPEST = 4
const LONGEST_TEXT = 2000

/** A script's value as `log` shows it. None of the script's code is run, so printing cannot change a play. */
export function print(value: unknown): string {
  return cutShort(printPart(value, 0, { left: MOST_VALUES }), LONGEST_TEXT)
}

/** A value as an error message names it. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return `"${print(value)}"`
  if (typeof value === 'bigint') return 'a BigInt'
  if (typeof value !== 'object' || value === null) return print(value)
  if (value instanceof Map) return 'a Map'
  if (value instanceof Set) return 'a Set'
  return isList(value) ? 'a list' : 'a record'
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView))
}

function printPart(value: unknown, depth: number, budget: { left: number }): string {
  budget.left--
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || value === null) return String(value)

  const part = (item: unknown): string => printPart(item, depth + 1, budget)
  const join = <Item>(items: Iterable<Item>, each: (item: Item) => string): string => {
    const parts: string[] = []
    for (const item of items) {
      if (budget.left <= 0 || depth >= DEEPEST) return [...parts, '…'].join(', ')
      parts.push(each(item))
    }
    return parts.join(', ')
  }
  const field = (key: string | number): string => {
    const found = Object.getOwnPropertyDescriptor(value, key)
    return found?.get ? '…' : part(found?.value)
  }
  if (isList(value)) return `[${join(Array.prototype.keys.call(value), field)}]`
  if (value instanceof Set) return `[${join(Set.prototype.values.call(value), part)}]`
  if (value instanceof Error) return field('message')
  const fields =
    value instanceof Map
      ? join(Map.prototype.entries.call(value), ([key, item]) => `${part(key)}: ${part(item)}`)
      : join(Object.keys(value), (key) => `${key}: ${field(key)}`)
  return fields ? `{ ${fields} }` : '{}'
}
