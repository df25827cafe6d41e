import * as z from 'zod/mini'
import type { PhaseMapChoices } from '#shared/model/kinds/phase-map/types'
import type { SensitivityChoices } from '#shared/model/kinds/sensitivity/types'
import type { TipChoices } from '#shared/model/kinds/tip/types'
import { oneOrMore, positive, scalar, scanChoices } from './schemas'

const { from, to, step, seeds, fixed, threshold } = scanChoices.shape
const name = z.optional(z.string())
const seedCount = z.optional(positive)
const sweep = { param: name, from, to, step, seeds, fixed, reading: name, threshold }

const tip = z.strictObject({
  ...sweep,
  seeds: seedCount,
  maxSeeds: seedCount,
}) satisfies z.ZodMiniType<TipChoices>

const phaseMap = z.strictObject({
  ...sweep,
  by: z.optional(
    z.strictObject({ param: z.string(), from, to, step, options: z.optional(oneOrMore(scalar)) }),
  ),
}) satisfies z.ZodMiniType<PhaseMapChoices>

const sensitivity = z.strictObject({
  seeds,
  fixed,
  reading: name,
  nudgePercent: z.optional(positive),
}) satisfies z.ZodMiniType<SensitivityChoices>

export const tuningOrders = [
  z.strictObject({ kind: z.literal('tip'), choices: tip }),
  z.strictObject({ kind: z.literal('phase-map'), choices: phaseMap }),
  z.strictObject({ kind: z.literal('sensitivity'), choices: sensitivity }),
] as const
