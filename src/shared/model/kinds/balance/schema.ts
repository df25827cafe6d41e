import * as z from 'zod/mini'
import type { ScanChoices } from '../../game/settings'
import { namedValues, oneOrMore, positive, scalar, whole } from '../../schemas'

const window = z.tuple([z.int(), z.int()])

const seeds = z.union([positive, oneOrMore(z.int())])

export const scanChoices = z.partial(
  z.strictObject({
    param: z.nullable(z.string()),
    from: z.number(),
    to: z.number(),
    step: z.number(),
    options: oneOrMore(scalar),
    seeds: z.union([seeds, z.literal('exact')]),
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

/** What a tipping point and a map share with a scan. */
export const sweepChoices = z.extend(
  z.pick(scanChoices, { from: true, to: true, step: true, fixed: true, threshold: true }),
  { seeds: z.optional(seeds), param: z.optional(z.string()), reading: z.optional(z.string()) },
)

/** What a sensitivity and an impact share. */
export const variantChoices = z.pick(sweepChoices, { seeds: true, fixed: true, reading: true })
