import type { Estimate } from '../estimate'
import type { Scalar } from './inputs'
import type { SeriesBands } from './trace'

/** How the number behind a reading differs from play to play. */
export interface PlaySpread {
  /** Of the plays that have the number. Null if none has. */
  p10: number | null
  p50: number | null
  p90: number | null
  /** The share of plays that never get one, in thousandths: those that never arrive, if it is a milestone's day. */
  never: Estimate
}

export interface ReadingSpread extends PlaySpread {
  /** For a reading with `by`. It also has the names under which no play has the number. */
  groups?: Record<string, PlaySpread>
}

/** What a scan keeps of the series that its plays track. */
export interface Tracked {
  /** What a reading is split by, if a single point is followed for each of its names. */
  by?: string
  /** Some of the swept values, or else those names. Each is over `seedCount` of the scan's first seeds. */
  points: { value: Scalar; group?: string; seedCount: number; series: SeriesBands[] }[]
}

export interface Progression {
  /** For each mean, median or percentile of one number a play, parallel to `values`. Absent if there is none. */
  percentiles?: Record<string, ReadingSpread[]>
  /** Absent if the plays track nothing. */
  tracked?: Tracked
}
