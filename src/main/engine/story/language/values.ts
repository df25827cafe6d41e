/** Stands for any value at all: what unmodelled code gave, or what the player typed. */
export const UNKNOWN = Symbol('unknown')

/** A kind of value that only one format has, such as an Ink list. Only that format's functions look inside it. */
export abstract class FormatValue {
  /** The same for two values exactly if the story cannot tell them apart. */
  abstract readonly key: string
}

/** Stands for a variable itself, so that a function can change it. */
export class Reference extends FormatValue {
  readonly key: string

  constructor(readonly variable: number) {
    super()
    this.key = `&${variable}`
  }
}

/** Never changed once made. */
export type Value =
  | number
  | string
  | boolean
  | null
  | undefined
  | typeof UNKNOWN
  | FormatValue
  | readonly Value[]
  | ReadonlySet<Value>
  | ReadonlyMap<string, Value>

export const isList = (value: Value): value is readonly Value[] => Array.isArray(value)
export const isSet = (value: Value): value is ReadonlySet<Value> => value instanceof Set
export const isMap = (value: Value): value is ReadonlyMap<string, Value> => value instanceof Map

const fingerprints = new WeakMap<object, string>()

/** The same text for equal values, and different texts for different ones. */
export function fingerprint(value: Value): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value !== 'object' || value === null) return value === UNKNOWN ? '?' : String(value)
  if (value instanceof FormatValue) return `(${value.key})`
  let print = fingerprints.get(value)
  if (print === undefined) {
    if (isList(value)) print = `[${value.map(fingerprint).join()}]`
    else if (isSet(value)) print = `<${[...value].map(fingerprint).sort().join()}>`
    else print = `{${[...value].map(fingerprint).sort().join()}}`
    fingerprints.set(value, print)
  }
  return print
}

export function same(a: Value, b: Value): boolean {
  return a === b || (typeof a === 'object' && typeof b === 'object' && fingerprint(a) === fingerprint(b))
}
