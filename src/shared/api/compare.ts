import * as z from 'zod/mini'
import {
  MOST_RUNS_COMPARED,
  type Comparison,
  type FileDiff,
  type Flip,
} from '#shared/model/compare/comparison'
import { rowId, runId, scalar } from '#shared/model/schemas'
import { takes } from './method'

const flipsWanted = z.strictObject({
  runIds: z.tuple([runId, runId]),
  value: scalar,
  output: z.string(),
  /** Ignored for an output that is a name. */
  direction: z.enum(['gained', 'lost', 'either']),
  limit: z.int().check(z.minimum(1), z.maximum(10_000)),
})

export type FlipsWanted = z.infer<typeof flipsWanted>

export const compareMethods = {
  /** The first run is the baseline. */
  'compare.runs': takes(
    z.strictObject({
      runIds: z
        .array(runId)
        .check(
          z.minLength(2, 'It takes two runs to compare'),
          z.maxLength(MOST_RUNS_COMPARED, `At most ${MOST_RUNS_COMPARED} runs can be compared at once`),
        ),
    }),
  ).gives<Comparison>(),
  /** The files that differ between two versions, line by line. */
  'compare.texts': takes(z.strictObject({ versionIds: z.tuple([rowId, rowId]) })).gives<FileDiff[]>(),
  /** The first seeds on which an output differs at one swept value. */
  'compare.flips': takes(flipsWanted).gives<Flip[]>(),
}
