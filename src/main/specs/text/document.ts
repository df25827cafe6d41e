import type { Place } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'

export type DocumentPath = readonly (string | number)[]

/** Offsets in a file's text: of the first character, and just past the last. */
export type Span = readonly [start: number, end: number]

/** A parsed YAML or JSON file that remembers where each part of it stands. */
export interface SpecDocument {
  file: string
  text: string
  value: unknown
  valueAt(path: DocumentPath): unknown
  /** Where the value at this path starts or, if it is missing, its nearest ancestor. */
  placeOf(path: DocumentPath): Place
  /** Where the last key of this path is written. */
  placeOfKey(path: DocumentPath): Place
  offsetOfKey(path: DocumentPath): number
  /** The keys of the mapping at this path in the file's order, which `value` loses for number-like keys. */
  keysOf(path: DocumentPath): string[]
  /** The scalar at this path as source text: a string's value, or a number or boolean as it is written. */
  sourceOf(path: DocumentPath): SourceText
  /** Where the scalar at this path is written, quotes included. */
  spanOf(path: DocumentPath): Span
}
