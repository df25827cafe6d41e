import * as z from 'zod/mini'
import type { Value } from '#shared/model/game/inputs'
import type { PlayTrace, SeriesBands } from '#shared/model/game/trace'
import { positive, runId, scalar, whole } from '#shared/model/schemas'
import { takes } from './method'
import { allowCommand } from './runs'

/** `value` is the swept value, or 0 if a single point was measured. `row` is that of a map's second parameter. */
const point = z.strictObject({ runId, value: scalar, row: z.optional(scalar) })
/** On a list of names, `=` asks whether the list holds the value. A play without the output passes no filter. */
const filter = z.strictObject({ output: z.string(), is: z.enum(['=', '<=', '>=']), value: scalar })

export type PlayFilter = z.infer<typeof filter>

/** A run with exact odds has no plays of its own, so this many seeds are played to be listed. */
export const EXAMPLE_PLAYS = 1000

export interface PlayList {
  /** How many plays pass the filters. */
  total: number
  /** Outputs are in the order of the result's `outputs`. */
  plays: { seed: number; outputs: Value[] }[]
}

export const replayMethods = {
  'plays.list': takes(
    z.extend(point, {
      filters: z.array(filter),
      offset: whole,
      limit: positive.check(z.lte(1000)),
    }),
  ).gives<PlayList>(),
  /** A simulator gives only the outputs, and only with `allowCommand`. */
  'plays.replay': takes(z.extend(point, { seed: z.int(), allowCommand })).gives<PlayTrace>(),
  /** Over the run's first `seedCount` seeds. Empty if the rules track nothing. */
  'plays.bands': takes(point).gives<{ seedCount: number; series: SeriesBands[] }>(),
}
