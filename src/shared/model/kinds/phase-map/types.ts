import type { ExactOdds } from '../../game/exact'
import type { Output, Scalar } from '../../game/inputs'
import type { GameResult, ReadingInfo, ReadingTable } from '../../game/result'
import { sweptValues, valueCountOf, type ScanChoices, type SeedsOrExact } from '../../game/settings'
import type { Axis, Crossing, Sweep, SweepChoices } from '../../game/sweep'
import type { Swept } from '../../game/swept'
import type { Matchups } from './matchups'

export const MOST_CELLS = 20_000

/** A map's second parameter: a range of numbers, or some options of a choice. */
export type RowAxis = Axis | { param: string; options: Scalar[] }

/** Each row is a sweep of `param`, with the parameter `by` held at one value. */
export interface PhaseMapSettings extends Omit<Sweep, 'seeds'> {
  seeds: SeedsOrExact
  /** Present when `param` is a choice. `from`, `to` and `step` then only number these, from 0. */
  options?: Scalar[]
  by: RowAxis
  /** It is its spec's own scan, one of two parameters, and not a question that was asked afterwards. */
  isScan?: true
}

export interface PhaseMapChoices
  extends Omit<SweepChoices, 'seeds'>, Partial<Pick<PhaseMapSettings, 'seeds' | 'options' | 'isScan'>> {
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
  values: Scalar[]
  /** The columns are options, which have no order, so no row has crossings. */
  isChoice?: true
  readingInfo: ReadingInfo[]
  rows: MapRow[]
  /** 0 with exact odds. */
  seedCount: number
  /** With `seeds: exact`, for each cell, row by row. */
  exact?: Pick<ExactOdds, 'coverage'>
  /** Absent from a map that was stored in format 1. */
  outputs?: Output[]
  /** Nothing is left to chance. */
  isDeterministic?: true
  /** What each output of names gave anywhere on the map. Absent if there is no such output. */
  names?: Record<string, string[]>
  matchups?: Matchups
}

export function mappedReading({ readingInfo }: PhaseMapResult, reading: string): ReadingInfo {
  return readingInfo.find(({ name }) => name === reading)!
}

/** The second parameter and its values, in the form that the first has. */
export function sweptRows({
  settings: { by },
  result,
}: {
  settings: PhaseMapSettings
  result: PhaseMapResult
}): Swept {
  const { rows, percentages } = result
  const values = rows.map(({ value }) => value)
  return { param: by.param, values, percentages, ...('options' in by && { isChoice: true }) }
}

/** One row, as much of a scan as a map holds. */
export function rowTable(
  result: PhaseMapResult,
  row: number,
): ReadingTable & { criticalPoint: number | null } {
  const { estimates, readings, intervals, crossings } = result.rows[row]!
  return { ...result, estimates, readings, intervals, criticalPoint: crossings[0]?.to ?? null }
}

export function rowValues(by: RowAxis): Scalar[] {
  return 'options' in by ? by.options : sweptValues(by)
}

export function rowCountOf(by: RowAxis): number {
  return 'options' in by ? by.options.length : valueCountOf(by)
}

/** The scan that plays one row of a map. */
export function rowScan(settings: PhaseMapSettings, value: Scalar): ScanChoices {
  const { param, from, to, step, options, seeds, fixed, by } = settings
  return {
    param,
    ...(options ? { options } : { from, to, step }),
    seeds,
    fixed: { ...fixed, [by.param]: value },
  }
}

/** The scan that plays one column. */
export function columnScan({ param, seeds, fixed, by }: PhaseMapSettings, value: Scalar): ScanChoices {
  return { ...by, seeds, fixed: { ...fixed, [param]: value } }
}

/** Whether a map sets the same options against each other. Two booleans are two switches, not two sides. */
export function pairsOptions({ options = [], by }: Pick<PhaseMapSettings, 'options' | 'by'>): boolean {
  const others = 'options' in by ? by.options : []
  const isShared = options.every((option) => typeof option !== 'boolean' && others.includes(option))
  return options.length > 1 && others.length === options.length && isShared
}
