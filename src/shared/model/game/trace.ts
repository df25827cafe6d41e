import * as z from 'zod/mini'
import type { Place, Problem } from '../problem'
import type { Value } from './inputs'

/** One play, seen from inside: what its `log` and `track` calls recorded. */
export interface PlayTrace {
  /** Null when a fault stopped the play. */
  outputs: Record<string, Value> | null
  /** Each line with the place of the call that wrote it. */
  log: (Pick<Place, 'file' | 'line'> & { text: string })[]
  /** In the order in which the rules first name them. A series that this play never tracked is left out. */
  series: { name: string; values: number[] }[]
  /** The play recorded more than a trace keeps, so the end of the log or of a series is missing. */
  truncated: boolean
  fault?: Problem
}

/** The spread of a tracked series over many plays. Each list has one entry for each point of the series. */
export interface SeriesBands {
  name: string
  /** How many plays got that far. */
  plays: number[]
  p5: number[]
  p25: number[]
  p50: number[]
  p75: number[]
  p95: number[]
}
