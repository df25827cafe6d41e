import * as z from 'zod/mini'
import type { Scalar } from '#shared/model/game/inputs'
import type { ScanChoices } from '#shared/model/game/settings'
import { LARGEST_STORY_SETTINGS, type StorySettings } from '#shared/model/kinds/story/settings'
import type { SpecFile } from '#shared/model/spec-file'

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

const window = z.tuple([z.int(), z.int()])

export const scanChoices = z.partial(
  z.strictObject({
    param: z.nullable(z.string()),
    from: z.number(),
    to: z.number(),
    step: z.number(),
    options: oneOrMore(scalar),
    seeds: z.union([positive, oneOrMore(z.int())]),
    fixed: namedValues(scalar),
    threshold: z.union([z.number(), z.templateLiteral([z.number(), '%'])]),
    window,
    windows: oneOrMore(window),
    windowsInSteps: z.boolean(),
    driftWarnPermille: whole,
    tolerance: whole,
    direction: namedValues(z.enum(['rises', 'falls'])),
  }),
) satisfies z.ZodMiniType<ScanChoices>

const upToLargest = (key: keyof StorySettings): typeof positive =>
  positive.check(z.lte(LARGEST_STORY_SETTINGS[key]))

export const storyChoices = z.partial(
  z.strictObject({
    samples: upToLargest('samples'),
    sampleSeed: upToLargest('sampleSeed'),
    maxStates: upToLargest('maxStates'),
    maxSteps: upToLargest('maxSteps'),
    maxWidth: upToLargest('maxWidth'),
  }),
) satisfies z.ZodMiniType<Partial<StorySettings>>
