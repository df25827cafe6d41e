import { addSteps, stepsBetween } from '../decimal'
import type { Scalar } from './inputs'

export const MOST_PLAYS = 1_000_000_000

/** Distances from the zero point, in units of the swept parameter. */
export type Window = [lo: number, hi: number]

/** N stands for the seeds 1 to N. */
export type Seeds = number | number[]

/** Some seeds to play, or else every outcome of every draw, weighed by its chance. */
export type SeedsOrExact = Seeds | 'exact'

export type Direction = 'rises' | 'falls'

/** How readings become curves and exponents. */
export interface AnalysisSettings {
  threshold: number
  window: Window
  windows: Window[]
  /** A window that the step cannot land on counts in steps. Absent from runs stored in format 1. */
  windowsInSteps?: boolean
  driftWarnPermille: number
  tolerance: number
  /** By reading. */
  direction: Record<string, Direction>
}

/** Everything that a scan's result depends on besides the spec. */
export interface ScanSettings extends AnalysisSettings {
  /** A parameter or a table cell; null when a single point is measured. */
  param: string | null
  from: number
  to: number
  step: number
  /** Present when a choice is swept. `from`, `to` and `step` then only number these, from 0. */
  options?: Scalar[]
  seeds: SeedsOrExact
  /** Parameters and table cells held at another value than the one they are declared with. */
  fixed: Record<string, Scalar>
}

/** In the reading's units, or a percentage such as `50%`, which only the reading can turn into those. */
export type Threshold = number | `${number}%`

/** One layer of settings: the spec's `scan`, a plan file, or flags and the form. */
export type ScanChoices = Partial<Omit<ScanSettings, 'threshold'> & { threshold: Threshold }>

type Steps = Pick<ScanSettings, 'from' | 'to' | 'step'>

export function valueCountOf({ from, to, step }: Steps): number {
  return Math.floor(stepsBetween(from, to, step)) + 1
}

export function sweptValues(steps: Steps): number[] {
  return Array.from({ length: valueCountOf(steps) }, (_, index) => addSteps(steps.from, steps.step, index))
}

/** A scan's `values`: its options, or else its range. */
export function scanValues(settings: Steps & Pick<ScanSettings, 'options'>): Scalar[] {
  return settings.options ?? sweptValues(settings)
}

/** Whether a window's distances are counted in steps of the scan, and not in units of the parameter. */
export function countsInSteps(
  window: Window,
  step: number,
  { windowsInSteps }: Pick<AnalysisSettings, 'windowsInSteps'>,
): boolean {
  return !Number.isInteger(step) || (windowsInSteps === true && window.some((end) => end % step !== 0))
}
