import type { Estimate } from '../../estimate'
import { isReal, type Effect, type VariantSettings } from '../../game/effect'
import type { Scalar } from '../../game/inputs'
import type { GameResult, ReadingInfo } from '../../game/result'
import type { Unit } from '../../quantity'

export const NUDGE_PERCENT = 10

export interface SensitivitySettings extends VariantSettings {
  /** How far a number is nudged, as a share of its value. It always moves by at least its step. */
  nudgePercent: number
  /** The parameters, tables, rows, columns and cells to nudge. Absent for all. */
  only?: string[]
  /** Unless they are held or named. Absent from runs of earlier releases, which nudged them. */
  skipsEmptyCells?: boolean
}

export type SensitivityChoices = Partial<SensitivitySettings>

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
  const real = played.filter(({ effect }) => isReal(effect))
  const size = ({ effect }: { effect: Effect }): number => Math.abs(effect.estimate.value!)
  return (real.length > 0 ? real : played).sort((a, b) => size(b) - size(a))[0]
}
