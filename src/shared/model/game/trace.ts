import type { Place, Problem } from '../problem'
import type { Value } from './inputs'
import type { TracedDecision } from './players'

/** One play, seen from inside: what its `log` and `track` calls recorded. */
export interface PlayTrace {
  /** Null when a fault stopped the play. */
  outputs: Record<string, Value> | null
  /** Each line with the place of the call that wrote it. Each decision of a player is a line too. */
  log: (Pick<Place, 'file' | 'line'> & { text: string; decision?: TracedDecision })[]
  /** In the order in which the rules first name them. A series that this play never tracked is left out. Null is a gap. */
  series: { name: string; values: (number | null)[] }[]
  /** The play recorded more than a trace keeps, so the end of the log or of a series is missing. */
  truncated: boolean
  fault?: Problem
}

/** The spread of a tracked series over many plays. Each list has one entry for each point of the series. */
export interface SeriesBands {
  name: string
  /** The series that serves as its clock, such as `day`. Null if it is drawn by the number of its `track` calls. */
  along: string | null
  /** The clock's value at each point, or else that number. */
  steps: number[]
  /** How many plays have a number there. Where none has, the percentiles are null. */
  plays: number[]
  p10: (number | null)[]
  p50: (number | null)[]
  p90: (number | null)[]
}
