import {
  fingerprint,
  FormatValue,
  isList,
  isMap,
  isSet,
  UNKNOWN,
  type Value,
} from '../../../engine/story/language/values'

export { isList, isMap, isSet, same, UNKNOWN } from '../../../engine/story/language/values'

export type TwineValue = Value

/** What a form field holds until the story looks: one of these, each as likely as the next. */
export class Unpicked extends FormatValue {
  readonly key: string

  constructor(readonly options: readonly TwineValue[]) {
    super()
    this.key = `?${fingerprint(options)}`
  }
}

/** The members of a collection, or the characters of a text. */
export function itemsOf(value: TwineValue): readonly TwineValue[] | undefined {
  if (isList(value)) return value
  if (typeof value === 'string') return Array.from(value)
  return isSet(value) || isMap(value) ? [...value.values()] : undefined
}

interface Measure {
  size: number
  depth: number
  vague: boolean
}

const measures = new WeakMap<object, Measure>()

function measure(value: TwineValue): Measure {
  if (typeof value !== 'object' || value === null) {
    return { size: typeof value === 'string' ? 1 + value.length / 8 : 1, depth: 0, vague: value === UNKNOWN }
  }
  let whole = measures.get(value)
  if (!whole) {
    whole = { size: 1, depth: 1, vague: false }
    for (const { size, depth, vague } of (itemsOf(value) ?? []).map(measure)) {
      whole.size += size
      whole.depth = Math.max(whole.depth, depth + 1)
      whole.vague ||= vague
    }
    measures.set(value, whole)
  }
  return whole
}

/** Whether it is unknown, or holds something that is. */
export function holdsUnknown(value: TwineValue): boolean {
  return typeof value === 'object' ? measure(value).vague : value === UNKNOWN
}

export const LARGEST_VALUE = 10_000
const DEEPEST_VALUE = 50

export function isOversized(value: TwineValue): boolean {
  const { size, depth } = measure(value)
  return size > LARGEST_VALUE || depth > DEEPEST_VALUE
}

/** As the player would see it. */
export function show(value: TwineValue): string {
  if (typeof value !== 'object' || value === null) return value === UNKNOWN ? '?' : String(value)
  if (isMap(value)) return [...value].map(([key, item]) => `${key}: ${show(item)}`).join(', ')
  return itemsOf(value)?.map(show).join(', ') ?? '?'
}

/** Harlowe counts from 1, and from the end with negative numbers. */
function indexOf(key: TwineValue, length: number, oneBased: boolean): number {
  const index = typeof key === 'symbol' ? NaN : Number(key)
  if (!oneBased) return index
  return index < 0 ? length + index : index - 1
}

export function memberOf(owner: TwineValue, key: TwineValue, oneBased: boolean): TwineValue {
  if (owner === UNKNOWN || (typeof key === 'object' && key !== null) || key === UNKNOWN) return UNKNOWN
  if (isMap(owner)) return owner.get(show(key))
  const items = itemsOf(owner)
  if (!items) return undefined
  return key === 'length' || key === 'size' ? items.length : items[indexOf(key, items.length, oneBased)]
}

/** A copy of `owner` with `value` at the end of `path`. */
export function withMember(
  owner: TwineValue,
  path: readonly TwineValue[],
  value: TwineValue,
  oneBased: boolean,
): TwineValue {
  if (path.length === 0) return value
  const [key, ...rest] = path
  if (holdsUnknown(key)) return UNKNOWN
  const inner = withMember(memberOf(owner, key, oneBased), rest, value, oneBased)
  if (isMap(owner)) return new Map(owner).set(show(key), inner)
  if (!isList(owner)) return UNKNOWN
  const index = indexOf(key, owner.length, oneBased)
  if (!Number.isInteger(index) || index < 0 || index > LARGEST_VALUE) return UNKNOWN
  return Array.from({ length: Math.max(owner.length, index + 1) }, (_, at) =>
    at === index ? inner : owner[at],
  )
}
