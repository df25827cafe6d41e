import type { Verdict } from '../compare/comparison'
import type { Estimate } from '../estimate'
import { seedCountOf } from './seeds'
import type { Seeds } from './settings'
import type { Sweep } from './sweep'

export const FEWEST_PAIRED_SEEDS = 6
const USUAL_PAIRED_SEEDS = 1000

/** The words that a run's JSON has for the verdicts. */
export const EFFECT_VERDICTS = {
  identical: 'none',
  undecided: 'noise',
  higher: 'higher',
  lower: 'lower',
} as const

/** How a reading moved. The intervals of one run hold together at 95%. */
export interface Effect {
  /** The change in the reading's own units. Its value is never null. */
  estimate: Estimate
  /** The estimate as integers, in the result's `unit`. */
  change: number
  low: number
  high: number
  verdict: (typeof EFFECT_VERDICTS)[Verdict]
}

/** The seeds of the game's scan, unless they are too few to show the effect of a nudge. */
export function pairedSeedsFor(scanned: Seeds): Seeds {
  return seedCountOf(scanned) < USUAL_PAIRED_SEEDS ? USUAL_PAIRED_SEEDS : scanned
}

/** What every run has that sets variants of a game against the game as it is. */
export type VariantSettings = Pick<Sweep, 'seeds' | 'fixed' | 'reading'>

/** The change is more than chance explains. */
export function isReal({ verdict }: { verdict: string }): boolean {
  return verdict === 'higher' || verdict === 'lower'
}
