import type { Estimate } from '../../estimate'
import type { Effect, VariantSettings } from '../../game/effect'
import type { GameResult, ReadingInfo } from '../../game/result'

export interface ImpactSettings extends VariantSettings {
  table: string
  /** The output that says which rows turned up in a play. Absent to have it found. */
  listedIn?: string
}

export type ImpactChoices = Partial<ImpactSettings>

/** What becomes of the reading when the game is played without one row. */
export interface RowImpact {
  /** Or its position, as in `waves[0]`, if the table has no ids. */
  id: string
  /** In the reading's own units, unrounded. Null if the row is `needed` or `unmeasured`. */
  change: number | null
  /** The intervals of one run hold together at 95%. */
  low: number | null
  high: number | null
  plays: number
  /** `needed`: the game cannot do without the row. `unmeasured`: the game can, but the reading cannot. */
  verdict: Effect['verdict'] | 'needed' | 'unmeasured'
  /** The parameter that is set to the row, if that is why it is needed. */
  chosenBy?: string
  /** The parameters and tables that still hold its id when it is gone. Absent for none. */
  namedBy?: string[]
  /** Present if an output lists rows. */
  seen?: RowAppearances
}

/** The plays of the unchanged game in which a row turned up. This is correlation, and no effect of the row. */
export interface RowAppearances {
  /** Of all plays, in thousandths. */
  share: Estimate
  /** Over those plays alone. */
  reading: Estimate
}

export interface ImpactResult extends GameResult {
  readingInfo: ReadingInfo
  /** The reading with every row. */
  estimate: Estimate
  /** The largest effect first, and last those that have none to show. */
  rows: RowImpact[]
  /** The output that `seen` comes from. Null if none lists rows. */
  listedIn: string | null
  /** The reading moves, or the game fails, when the same rows are put in another order. */
  dependsOnOrder: boolean
  seedCount: number
  plays: number
}

export function estimateOfChange({ change, low, high, plays }: RowImpact): Estimate {
  return { value: change, low, high, plays }
}
