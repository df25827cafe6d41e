import type { ScalarType } from '#shared/model/game/inputs'
import { listOf } from '#shared/model/words'

/** Inference merges types that must be equal: `same` leads from a merged type to the one that stands for it. */
export type Type = { kind: ScalarType; same?: undefined } | UnknownType | ListType | RecordType

/** Not inferred yet. If that is still so at the end, no value of this type can ever exist. */
export interface UnknownType {
  kind: 'unknown'
  same?: Type
  /** Checks to make once the type is known. */
  waiting: (() => void)[]
}

/** Where the values of a type can come from. A change to one that is only ever `given` is refused outright. */
interface Origins {
  /** From a table, and so read-only. */
  given: boolean
  /** Made by the rules. */
  made: boolean
}

export interface ListType extends Origins {
  kind: 'list'
  same?: Type
  item: Type
}

export interface RecordType extends Origins {
  kind: 'record'
  same?: Type
  fields: Map<string, Type>
}

export const INTEGER: Type = { kind: 'integer' }
export const BOOLEAN: Type = { kind: 'boolean' }
export const NAME: Type = { kind: 'name' }

export function unknownType(): Type {
  return { kind: 'unknown', waiting: [] }
}

/** Without an origin it is only a demand: some list of these items. */
export function listType(item: Type, origin?: keyof Origins): Type {
  return { kind: 'list', item, given: origin === 'given', made: origin === 'made' }
}

export function recordType(fields: Map<string, Type>, origin: keyof Origins): Type {
  return { kind: 'record', fields, given: origin === 'given', made: origin === 'made' }
}

export function resolve(type: Type): Type {
  let found = type
  while (found.same) found = found.same
  return found
}

export function isReference(type: Type): type is ListType | RecordType {
  return type.kind === 'list' || type.kind === 'record'
}

const SCALARS = { integer: 'an integer', boolean: 'a boolean', name: 'a name', unknown: 'a value' }
const MOST_FIELDS_NAMED = 8

/** "a list of integers". Only the outer levels are told, since a type may contain itself. */
export function describeType(type: Type): string {
  const known = resolve(type)
  if (known.kind === 'record') return `a record${describeFields(known)}`
  if (known.kind !== 'list') return SCALARS[known.kind]
  const item = resolve(known.item)
  if (item.kind === 'unknown') return 'a list'
  return `a list of ${item.kind}s${item.kind === 'record' ? describeFields(item) : ''}`
}

function describeFields({ fields }: RecordType): string {
  return fields.size === 0 ? '' : ` (${listOf([...fields.keys()], MOST_FIELDS_NAMED)})`
}
