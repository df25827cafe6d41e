import type { Verdict } from '../../compare/comparison'
import type { Estimate } from '../../estimate'
import type { Scalar } from '../../game/inputs'
import type { GameResult, ReadingInfo } from '../../game/result'
import { seedCountOf } from '../../game/seeds'
import type { Seeds } from '../../game/settings'
import type { Sweep } from '../../game/sweep'
import type { Unit } from '../../quantity'

export const NUDGE_PERCENT = 10
export const FEWEST_PAIRED_SEEDS = 6
const USUAL_PAIRED_SEEDS = 1000

export interface SensitivitySettings extends Pick<Sweep, 'seeds' | 'fixed' | 'reading'> {
  /** How far a number is nudged, as a share of its value. It always moves by at least its step. */
  nudgePercent: number
}

export type SensitivityChoices = Partial<SensitivitySettings>

/** The words that a sensitivity's JSON has for the verdicts. */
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

export interface Nudge {
  /** `other` is another option of a choice. */
  direction: 'down' | 'up' | 'other'
  value: Scalar
  /** Null if the game cannot be played at this value. */
  effect: Effect | null
}

export interface Influence {
  name: string
  value: Scalar
  nudges: Nudge[]
  /** The size of the largest change among the nudges, or among the real ones if there are any, as an integer. */
  size: number
  /** `real` if any nudge stands out from noise. */
  verdict: 'real' | 'noise' | 'none' | 'unplayable'
}

export interface SensitivityResult extends GameResult {
  readingInfo: ReadingInfo
  /** The reading before any nudge, in its own units. */
  estimate: Estimate
  /** Of the integers: `baseline`, `size` and each effect's. A mean is given in thousandths. */
  unit: Unit
  baseline: number
  /** The real ones first, each kind by falling size. */
  influences: Influence[]
  seedCount: number
  plays: number
}

/** The nudge with the largest change, among the real ones if there are any. Undefined if none could be played. */
export function strongestNudge({
  nudges,
}: Pick<Influence, 'nudges'>): (Nudge & { effect: Effect }) | undefined {
  const played = nudges.filter((nudge): nudge is Nudge & { effect: Effect } => nudge.effect !== null)
  const real = played.filter(({ effect }) => effect.verdict === 'higher' || effect.verdict === 'lower')
  const size = ({ effect }: { effect: Effect }): number => Math.abs(effect.estimate.value!)
  return (real.length > 0 ? real : played).sort((a, b) => size(b) - size(a))[0]
}

/** The seeds of the game's scan, unless they are too few to show the effect of a nudge. */
export function pairedSeedsFor(scanned: Seeds): Seeds {
  return seedCountOf(scanned) < USUAL_PAIRED_SEEDS ? USUAL_PAIRED_SEEDS : scanned
}
