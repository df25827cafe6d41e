import type { Estimate, ReadingEstimate } from '../estimate'
import type { Unit } from '../quantity'
import type { ExactOdds } from './exact'
import type { Output, Scalar } from './inputs'
import type { KnobNotations } from './knobs'
import type { PlayerReport } from './players'
import type { Progression } from './progression'
import type { Direction, ScanSettings } from './settings'

export interface ReadingInfo {
  name: string
  /** Null for a reading that was measured elsewhere. */
  formula: string | null
  unit: Unit
  /** Set when the formula is just the rate or mean of this output, whose interval is then the reading's. */
  output?: string
  /** Set when the formula ends in `by` this output. Its estimates then have `groups`. */
  by?: string
}

/** A 95% interval at each swept value, rounded outward to integers. */
export interface Band {
  low: number[]
  high: number[]
}

export interface OrderParameter {
  name: string
  reading: string
  direction: Direction
}

export interface Robustness {
  orderParameter: string
  zeroPoint: number
  /** One for each of the settings' `windows`. */
  betas: (number | null)[]
  spread: number
  drifts: boolean
}

/** What every result of a game says of itself. */
export interface GameResult extends KnobNotations {
  /** The run was stored in format 1, so its estimates are made from its integers, and are no finer. */
  rounded?: true
}

/** Readings against a swept value. Every list runs parallel to `values`. */
export interface ReadingTable extends GameResult {
  /** Null when a single point was measured; `values` is then [0]. */
  param: string | null
  /** Rising numbers, or the options of a choice. */
  values: Scalar[]
  /** The values are options, which have no order: there is no critical point and no exponent. */
  isChoice?: true
  /** In the spec's order. The first is the headline. */
  readingInfo: ReadingInfo[]
  /** What everything is told, drawn and judged by. */
  estimates: Record<string, ReadingEstimate[]>
  /** By the integer method, which exponents rest on. Null where no play had a value. */
  readings: Record<string, (number | null)[]>
  /** For the readings that are just a rate or a mean. */
  intervals: Record<string, Band>
}

/** The swept values as numbers. Undefined if they are the options of a choice. */
export function rangeValuesOf({
  values,
  isChoice,
}: Pick<ReadingTable, 'values' | 'isChoice'>): number[] | undefined {
  return isChoice ? undefined : (values as number[])
}

export interface CurvesResult extends ReadingTable {
  criticalPoint: number | null
  /** The nearest values on each side of the critical point whose intervals clear the threshold, if any do. */
  criticalBracket: { from: number | null; to: number | null } | null
  baseline: Record<string, number>
  /** One for each reading that has a value all along a range. */
  orderParameters: OrderParameter[]
  curves: Record<string, number[]>
  zeroPoint: Record<string, number>
  betaPermille: Record<string, number | null>
  robustness: Robustness[]
}

export interface Percentiles {
  min: number
  p5: number
  p25: number
  p50: number
  p75: number
  p95: number
  max: number
}

/** Bin `i` counts the plays from `start + i × width` up to, but not including, the next bin's start. */
export interface Histogram {
  start: number
  width: number
  counts: number[]
}

export interface Distribution extends Percentiles {
  /** A decimal string, since 1000 times a mean can pass 2^53. */
  meanMilli: string
  mean: number
  /** How many numbers it is of: one for each play that has the output, or for each item of a list. */
  count: number
  /** Every number is an integer, so a bin ends one short of the next. */
  isWhole: boolean
  histogram: Histogram
}

export interface Share {
  name: string
  /** The plays that gave it, or whose list holds it. */
  count: number
  /** Of all plays. */
  permille: number
}

export interface ScanResult extends CurvesResult, Progression {
  /** 0 with exact odds. */
  seedCount: number
  /** With `seeds: exact`. Every count and total below is then a chance, as if of a single play. */
  exact?: ExactOdds
  /** A script that drew no random number, so its figures are exact. */
  isDeterministic?: true
  outputs: Output[]
  /** The sum of each boolean and number output, as decimal strings. */
  totals: Record<string, string[]>
  /** Each boolean output in ‰ of the plays that have it, with its Wilson interval: as integers, and unrounded. */
  rates: Record<string, Band & { permille: number[]; estimates: Estimate[] }>
  /** For each number, each list of numbers, and each field of a record as `output.field`. Null where no play has it. */
  distributions: Record<string, (Distribution | null)[]>
  /** For each name and each list of names. */
  shares: Record<string, Share[][]>
  /** Absent for a game without players. */
  players?: Record<string, PlayerReport[]>
}

export function headlineOf({ readingInfo }: Pick<ReadingTable, 'readingInfo'>): ReadingInfo {
  return readingInfo[0]!
}

/** The part of a scan's headline that is measured so far. */
export interface LiveCurve {
  table: ReadingTable
  settings: ScanSettings
}
