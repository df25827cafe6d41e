import * as z from 'zod/mini'
import { positive } from '../../schemas'
import { sweepChoices } from '../balance/schema'

export const tipChoices = z.extend(sweepChoices, {
  seeds: z.optional(positive),
  maxSeeds: z.optional(positive),
})
