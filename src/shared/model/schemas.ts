import * as z from 'zod/mini'
import type { Scalar } from './game/inputs'
import type { SpecFile } from './spec-file'

export const nothing = z.strictObject({})
export const positive = z.int().check(z.gte(1))
export const whole = z.int().check(z.gte(0))
export const rowId = z.int()
/** A run's id, or enough of its beginning to tell it from the others. */
export const runId = z.string()
export const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'Expected bytes')
export const specFile: z.ZodMiniType<SpecFile> = z.strictObject({
  path: z.string().check(z.minLength(1)),
  bytes,
})
export const scalar: z.ZodMiniType<Scalar> = z.union([z.number(), z.boolean(), z.string()])

export function oneOrMore<Item extends z.core.$ZodType>(item: Item): z.ZodMiniArray<Item> {
  return z.array(item).check(z.minLength(1))
}

/** Not z.record, which drops a key named `__proto__`. */
export function namedValues<Value>(value: z.ZodMiniType<Value>): z.ZodMiniType<Record<string, Value>> {
  return z.custom<Record<string, Value>>(
    (given: unknown) =>
      typeof given === 'object' &&
      given !== null &&
      Object.values(given).every((each) => value.safeParse(each).success),
    'Expected a value for each name',
  )
}
