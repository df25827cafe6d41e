import { isList, isMap, isSet, UNKNOWN, type TwineValue } from './values'

/** A set of types is the sum of these bits. */
export const TYPE = { number: 1, string: 2, boolean: 4, list: 8, map: 16, set: 32, nothing: 64 } as const
export type Types = number

export const ANY_TYPE: Types = 127
export const COLLECTION: Types = TYPE.list | TYPE.map | TYPE.set

/** A value that is not known has no type, since nothing can be proved to be wrong with it. */
export function typeOf(value: TwineValue): Types {
  if (value === UNKNOWN) return 0
  if (typeof value === 'number') return TYPE.number
  if (typeof value === 'string') return TYPE.string
  if (typeof value === 'boolean') return TYPE.boolean
  if (isList(value)) return TYPE.list
  if (isMap(value)) return TYPE.map
  return isSet(value) ? TYPE.set : TYPE.nothing
}

export const isWithin = (types: Types, allowed: Types): boolean => (types & ~allowed) === 0
