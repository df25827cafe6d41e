import { badArgument } from '../faults'
import { describe, isList } from '../print'

/** `what` names the argument, as in "The list for pick". */
export function listFrom(value: unknown, what: string): unknown[] {
  if (isList(value)) return value
  const hint = 'Object.keys(record) and Object.values(record) give lists, and so does [...set].'
  throw badArgument(
    `${what} must be a list, not ${describe(value)}.`,
    typeof value === 'object' ? hint : undefined,
  )
}

/** Booleans count as 0 and 1, as they do in arithmetic. */
export function numberFrom(value: unknown, what: string): number {
  if (typeof value === 'number' && !Number.isNaN(value)) return value
  if (typeof value === 'boolean') return Number(value)
  throw badArgument(`${what} must be a number, not ${describe(value)}.`)
}

export function countFrom(value: unknown, what: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0) return value
  throw badArgument(
    `${what} must be a whole number, 0 or more, not ${describe(value)}.`,
    typeof value === 'number'
      ? 'Round it with Math.floor, and keep it from going negative with max.'
      : undefined,
  )
}
