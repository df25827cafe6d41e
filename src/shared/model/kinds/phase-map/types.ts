import type { Output, Scalar } from '../../game/inputs'
import type { GameResult, ReadingInfo, ReadingTable } from '../../game/result'
import { sweptValues, valueCountOf, type ScanChoices } from '../../game/settings'
import type { Axis, Crossing, Sweep, SweepChoices } from '../../game/sweep'

export const MOST_CELLS = 20_000

/** A map's second parameter: a range of numbers, or some options of a choice. */
export type RowAxis = Axis | { param: string; options: Scalar[] }

/** Each row is a sweep of `param`, with the parameter `by` held at one value. */
export interface PhaseMapSettings extends Sweep {
  by: RowAxis
}

export interface PhaseMapChoices extends SweepChoices {
  by?: Partial<Axis> & { param: string; options?: Scalar[] }
}

export interface MapRow extends Pick<ReadingTable, 'estimates' | 'readings' | 'intervals'> {
  value: Scalar
  /** The neighbouring values between which the mapped reading changes sides, as measured. */
  crossings: Crossing[]
}

export interface PhaseMapResult extends GameResult {
  param: string
  /** The columns. Every list in a row runs parallel to these. */
  values: number[]
  readingInfo: ReadingInfo[]
  rows: MapRow[]
  seedCount: number
  /** Absent from a map that was stored in format 1. */
  outputs?: Output[]
  /** Nothing is left to chance. */
  isDeterministic?: true
}

export function rowValues(by: RowAxis): Scalar[] {
  return 'options' in by ? by.options : sweptValues(by)
}

export function rowCountOf(by: RowAxis): number {
  return 'options' in by ? by.options.length : valueCountOf(by)
}

/** The scan that plays one row of a map. */
export function rowScan(settings: PhaseMapSettings, value: Scalar): ScanChoices {
  const { param, from, to, step, seeds, fixed, by } = settings
  return { param, from, to, step, seeds, fixed: { ...fixed, [by.param]: value } }
}

/** The scan that plays one column. */
export function columnScan({ param, seeds, fixed, by }: PhaseMapSettings, value: number): ScanChoices {
  return { ...by, seeds, fixed: { ...fixed, [param]: value } }
}
