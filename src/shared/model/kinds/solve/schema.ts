import * as z from 'zod/mini'
import { scanChoices, sweepChoices } from '../balance/schema'

const varied = z.extend(z.pick(sweepChoices, { from: true, to: true, step: true }), { param: z.string() })

export const solveChoices = z.extend(z.pick(scanChoices, { seeds: true, fixed: true }), {
  vary: z.optional(z.array(varied)),
})
