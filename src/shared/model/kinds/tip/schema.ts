import * as z from 'zod/mini'
import { positive } from '../../schemas'
import { sweepChoices } from '../balance/schema'

export const tipChoices = z.extend(sweepChoices, {
  seeds: z.optional(z.union([positive, z.literal('exact')])),
  maxSeeds: z.optional(positive),
})
