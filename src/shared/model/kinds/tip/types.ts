import type { Estimate } from '../../estimate'
import type { OutcomeCoverage } from '../../game/exact'
import type { GameResult, ReadingInfo } from '../../game/result'
import type { Crossing, Sweep, SweepChoices } from '../../game/sweep'

/** With fewer, plays that happen to agree would pass for a certainty. */
export const FEWEST_FIRST_SEEDS = 32
export const DEFAULT_MAX_SEEDS = 64_000
const USUAL_FIRST_SEEDS = 1000

export interface TipSettings extends Omit<Sweep, 'seeds'> {
  /** The seeds 1 to this are played at a value first. They double until its side is known. */
  seeds: number | 'exact'
  maxSeeds: number
}

export type TipChoices = Omit<SweepChoices, 'seeds'> & Partial<Pick<TipSettings, 'seeds' | 'maxSeeds'>>

/** `above` includes the threshold itself. `undecided` is too close to call at the most seeds allowed. */
export type ThresholdSide = 'above' | 'below' | 'undecided'

/** A value that the search played. Its interval is corrected for the many looks that a search takes. */
export interface Probe {
  value: number
  seedCount: number
  estimate: Estimate
  /** The estimate as integers. Null where it has none. */
  reading: number | null
  low: number | null
  high: number | null
  side: ThresholdSide
}

/** The largest change between neighbouring values, with both readings taken on the same seeds. */
export interface SteepestStep {
  from: number
  to: number
  estimates: [before: Estimate, after: Estimate]
  /** The estimates as integers. */
  before: number
  after: number
  seedCount: number
  /** False when the intervals at its two ends overlap, so that noise may have picked it. */
  clear: boolean
}

export interface TipResult extends GameResult {
  param: string
  readingInfo: ReadingInfo
  /** The last value surely on one side and the first surely on the other. */
  crossings: Crossing[]
  /** Null if the reading never moves. */
  steepest: SteepestStep | null
  /** By rising value. */
  probes: Probe[]
  /** With exact odds: one for each probe. Every count of seeds and plays is then 0. */
  coverage?: OutcomeCoverage[]
  plays: number
  /** The most seeds played at any one value. */
  mostSeeds: number
  /** What playing `mostSeeds` at every value would cost. */
  gridPlays: number
}

/** The seeds that a search starts with, given those of the game's scan. */
export function firstSeedsFor(scanned: number): number {
  return Math.max(FEWEST_FIRST_SEEDS, Math.min(USUAL_FIRST_SEEDS, scanned))
}
