import * as z from 'zod/mini'
import { variantChoices } from '../balance/schema'

export const impactChoices = z.extend(variantChoices, {
  table: z.optional(z.string()),
  listedIn: z.optional(z.string()),
})
