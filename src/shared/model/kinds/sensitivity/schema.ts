import * as z from 'zod/mini'
import { positive } from '../../schemas'
import { sweepChoices } from '../balance/schema'

export const sensitivityChoices = z.extend(
  z.pick(sweepChoices, { seeds: true, fixed: true, reading: true }),
  {
    nudgePercent: z.optional(positive),
  },
)
