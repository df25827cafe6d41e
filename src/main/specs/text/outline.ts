import { ProblemError, type Place, type Problem } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import { LIMITS } from '../limits'
import { parseInteger } from './written-scalars'

/** How a string is written, which decides how its characters line up with the file's. */
export type Quoting = 'plain' | 'block' | 'single' | 'double'

/** A value of a YAML or JSON file, with the offsets at which it and its parts are written. */
export interface Outline {
  value: unknown
  start: number
  /** Scalars only. */
  end?: number
  quoting?: Quoting
  /** Where the key is written, for a value in a mapping. */
  keyStart?: number
  items?: Outline[]
  /** In the order of the file. */
  fields?: Map<string, Outline>
}

/** A number that the parser would round, or that may not mean what it says (1.000), stays as it is written. */
export function scalarValue(parsed: unknown, written: string): unknown {
  const isDoubtful = Number.isInteger(parsed) && /[.e]/i.test(written) && !/^0x/.test(written)
  return isDoubtful && parseInteger(written) === undefined ? written : parsed
}

export function listOutline(start: number, items: Outline[]): Outline {
  return { value: items.map((item) => item.value), start, items }
}

export function mappingOutline(start: number, fields: Map<string, Outline>): Outline {
  const value = Object.fromEntries(Array.from(fields, ([key, field]) => [key, field.value]))
  return { value, start, fields }
}

export function duplicateKey(source: SourceText, key: string, first: Outline, start: number): Problem {
  const firstLine = source.placeAt(first.keyStart ?? first.start).line ?? 1
  return {
    code: 'duplicate-key',
    message: `"${key}" is given twice: here and on line ${firstLine}.`,
    hint: 'Remove or rename one of the two.',
    ...source.placeAt(start),
  }
}

export function nestedTooDeeply(place: Place): ProblemError {
  return new ProblemError({
    code: 'too-deep',
    message: `Lists and mappings are nested more than ${LIMITS.nesting} deep here.`,
    hint: 'Look for brackets that are never closed.',
    ...place,
  })
}
