import * as z from 'zod/mini'
import { oneOrMore, positive } from '../../schemas'
import { variantChoices } from '../balance/schema'

export const sensitivityChoices = z.extend(variantChoices, {
  nudgePercent: z.optional(positive),
  only: z.optional(oneOrMore(z.string())),
  skipsEmptyCells: z.optional(z.boolean()),
})
