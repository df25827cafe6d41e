import { isReference, resolve, type Type } from '../types'

/** Bounds that a value is known to keep. They decide which checks can be left out. */
export interface EmittedRange {
  low: number
  high: number
}

/** WebAssembly text that gives an i64 and does nothing else. */
export interface EmittedValue extends EmittedRange {
  code: string
  /**
   * `fixed` gives the same whenever it is evaluated. `variable` is as cheap, but an assignment may change it.
   * `computed` takes work, and any change to variables or memory may change it.
   */
  form: 'fixed' | 'variable' | 'computed'
  /** For a boolean, the same as an i32. */
  test?: string
  type?: Type
  /** For a list that cannot be resized while this value is in use: its header, read beforehand. */
  header?: { length: EmittedValue; firstItem: string }
  /** For an index: the header of the list that it is known to lie in. */
  inside?: EmittedValue['header']
}

export const SAFE: EmittedRange = { low: -Number.MAX_SAFE_INTEGER, high: Number.MAX_SAFE_INTEGER }
export const NARROW: EmittedRange = { low: -(2 ** 31), high: 2 ** 31 - 1 }
/** What a boolean, a name, an address or a length stays within. */
export const SMALL: EmittedRange = { low: 0, high: 2 ** 30 }

/** Marks below every integer, for a guarded variable. As addresses they are 0 and 1, where nothing lies. */
export const UNDECLARED = '(i64.const 0x8000000000000000)'
export const UNSET = '(i64.const 0x8000000000000001)'

export function integer(value: number): EmittedValue {
  return { code: `(i64.const ${value})`, form: 'fixed', low: value, high: value }
}

export function computed(code: string, { low, high }: EmittedRange): EmittedValue {
  return { code, form: 'computed', low, high }
}

export function boolean(test: string): EmittedValue {
  return { code: `(i64.extend_i32_u ${test})`, form: 'computed', low: 0, high: 1, test }
}

export function isTrue(value: EmittedValue): string {
  return value.test ?? `(i64.ne ${value.code} (i64.const 0))`
}

export function isFalse(value: EmittedValue): string {
  return value.test ? `(i32.eqz ${value.test})` : `(i64.eqz ${value.code})`
}

export function as32({ code }: EmittedValue): string {
  return `(i32.wrap_i64 ${code})`
}

export function within(inner: EmittedRange, outer: EmittedRange): boolean {
  return inner.low >= outer.low && inner.high <= outer.high
}

export function span(bounds: number[]): EmittedRange {
  return { low: bounds.reduce((a, b) => Math.min(a, b)), high: bounds.reduce((a, b) => Math.max(a, b)) }
}

export function union(a: EmittedRange, b: EmittedRange): EmittedRange {
  return span([a.low, a.high, b.low, b.high])
}

export function holdsAddress(type: Type | undefined): type is Type {
  return type !== undefined && isReference(resolve(type))
}
