import * as z from 'zod/mini'
import type { RunKind, RunKinds, RunOrder } from '../run'
import { scanChoices } from './balance/schema'
import { impactChoices } from './impact/schema'
import { mapChoices } from './phase-map/schema'
import { sensitivityChoices } from './sensitivity/schema'
import { solveChoices } from './solve/schema'
import { storyChoices } from './story/schema'
import { tipChoices } from './tip/schema'

const CHOICES: { [Kind in RunKind]: z.ZodMiniType<RunKinds[Kind]['choices']> } = {
  balance: scanChoices,
  readings: scanChoices,
  story: storyChoices,
  tip: tipChoices,
  'phase-map': mapChoices,
  sensitivity: sensitivityChoices,
  solve: solveChoices,
  impact: impactChoices,
}

const [first, ...others] = Object.entries(CHOICES).map(([kind, choices]) =>
  z.strictObject({ kind: z.literal(kind), choices }),
)

export const runOrder = z.discriminatedUnion('kind', [first!, ...others]) as z.ZodMiniType<RunOrder>
