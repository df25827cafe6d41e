import * as z from 'zod/mini'
import { COMPARATORS } from '#shared/model/comparator'
import type { OnwardOdds, Playthrough } from '#shared/model/kinds/story/playthrough'
import type { ReachAnswer } from '#shared/model/kinds/story/variables'
import { runId, scalar, whole } from '#shared/model/schemas'
import { takes } from './method'

const route = z.readonly(z.array(whole))

const start = z.union([
  z.strictObject({ route }),
  /** An index into the run's witnesses. */
  z.strictObject({ witness: whole }),
  /** A finding's route of choice keys, and what is to come of it. */
  z.strictObject({
    choices: z.array(z.string()),
    code: z.string(),
    node: z.optional(z.string()),
    line: z.optional(whole),
  }),
])

export type PlayStart = z.infer<typeof start>

const test = z.strictObject({
  variable: z.string(),
  op: z.enum(COMPARATORS),
  value: scalar,
})

export const playingMethods = {
  /** Dice past the end of a route fall by the run's seed. */
  'story.play': takes(z.strictObject({ runId, start })).gives<Playthrough>(),
  'story.odds': takes(z.strictObject({ runId, route })).gives<OnwardOdds>(),
  /** Can a player arrive at the node with all of these tests true? */
  'story.ask': takes(z.strictObject({ runId, node: z.string(), tests: z.array(test) })).gives<ReachAnswer>(),
}
