import type { Route } from './kinds/story/lines'
import type { Place } from './problem'
import type { Unit } from './quantity'

/** One number that a run gives, which can be followed from version to version. */
export interface Figure {
  /** The same in every version that has this figure. */
  key: string
  label: string
  /** A heading to list it under. */
  group: string
  unit: Unit
  /** Null if this run has none, as with a curve that never crosses its threshold. */
  value: number | null
  /** A 95% interval, or the range of an exponent that drifts. */
  range?: { low: number; high: number }
  /** Present for a reading, which is unrounded: how many plays it covers. */
  plays?: number
  /** Shown on the timeline until the user chooses others. */
  featured?: true
}

/** How a run fared against one of its spec's design goals. */
export interface CheckResult extends Place {
  /** The goal as the designer wrote it. */
  text: string
  /** `unmeasured` if this run's settings do not give the figure. */
  status: 'pass' | 'fail' | 'unmeasured'
  /** What was found, as a sentence. */
  detail: string
  /** In a story: a way to play that shows it. */
  route?: Route
}
