import type { Estimate } from '../../estimate'
import type { GameResult, ReadingInfo } from '../../game/result'
import type { ScanSettings } from '../../game/settings'
import type { Axis } from '../../game/sweep'
import type { Place } from '../../problem'
import type { Unit } from '../../quantity'

export const MOST_VARIED = 10

export interface SolveSettings extends Pick<ScanSettings, 'seeds' | 'fixed'> {
  /** The numbers that may move, and the values that each may take. */
  vary: Axis[]
}

export interface SolveChoices extends Partial<Omit<SolveSettings, 'vary'>> {
  vary?: (Partial<Axis> & Pick<Axis, 'param'>)[]
}

export interface VariedNumber {
  name: string
  /** Runs stored by earlier releases lack it. */
  declared?: number
  /** As the file plays it: where its scan holds it, or else as it is declared. */
  before: number
  after: number
  /** It has moved as far as its range allows. */
  isAtEnd: boolean
}

/** How a check fares at one setting. */
export interface Standing {
  passes: boolean
  /** Of the figures that the check covers, the one that misses by most, or else that passes by least. */
  estimate: Estimate
  /** Which figure that is, if there are several: "Meteor, enemyAttack = 16". */
  where: string
}

export interface SolvedCheck extends Place {
  text: string
  unit: Unit
  /** Null at an open end. */
  goal: { low: number | null; high: number | null }
  before: Standing
  after: Standing
  /** On seeds that the search had not seen. Null if nothing was confirmed. */
  fresh: Standing | null
}

/** Why no setting meets every check. Checks are given by their index. */
export type Conflict =
  /** Each can be met, and so can any fewer of them, but not all together. */
  | { kind: 'together'; checks: number[] }
  | {
      /** `stepped-over` if settings were played on both sides of the goal, and none within it. */
      kind: 'out-of-reach' | 'stepped-over'
      check: number
      /** The best that it does when every other check is ignored. */
      nearest: Standing
      /** The checks that the closest miss meets, and that this setting would give up. */
      against: number[]
    }

/** Where the checks pass as two numbers move. Rows run along `y`, and columns along `x`. */
export interface PassingRegion {
  x: number[]
  y: number[]
  /** The indexes of the checks that each cell misses. Null where the game could not be played. */
  misses: (number[] | null)[][]
  /** A cell that was not played is fitted from those around it. */
  played: boolean[][]
}

export interface SolveResult extends GameResult {
  /** Every check passes on the run's seeds, and on fresh ones. */
  found: boolean
  /** The nearest setting that does so, or else the closest miss. */
  values: Record<string, number>
  numbers: VariedNumber[]
  /** Without those that no setting could be judged by. */
  checks: SolvedCheck[]
  readingInfo: ReadingInfo[]
  conflicts: Conflict[]
  /** Null unless two numbers may move. */
  region: PassingRegion | null
  /** 0 for exact odds. */
  seedCount: number
  /** How many fresh seeds the answer was tried on. 0 for a miss, or if nothing is left to chance. */
  freshSeedCount: number
  /** How many settings passed on the run's seeds and then failed on fresh ones. */
  rejected: number
  settingsPlayed: number
  plays: number
  /** What every setting at all of the run's seeds would take. */
  gridPlays: number
}
