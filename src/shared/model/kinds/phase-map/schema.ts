import * as z from 'zod/mini'
import { scanChoices, sweepChoices } from '../balance/schema'

const rows = z.pick(scanChoices, { from: true, to: true, step: true, options: true })

export const mapChoices = z.extend(sweepChoices, {
  seeds: scanChoices.shape.seeds,
  options: rows.shape.options,
  by: z.optional(z.extend(rows, { param: z.string() })),
  isScan: z.optional(z.literal(true)),
})
