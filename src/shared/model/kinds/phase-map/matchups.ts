import type { Estimate } from '../../estimate'

/** In thousandths, as every rate of matchups is. */
export const EVEN = 500

/** How one option fares. Its rates leave out its match with itself. */
export interface PickRecord {
  name: string
  /** Over both seats, against all the others alike. */
  rate: Estimate
  asFirst: Estimate
  asSecond: Estimate
  /** Over both seats, against each option. Runs parallel to the picks. */
  against: Estimate[]
  /** Those that it beats over both seats, by more than chance. */
  beats: string[]
  /** Those that do better than it against every opponent, by more than chance. */
  dominatedBy: string[]
  /** Between which shares other seeds, or an equally good mix, could put it in the equilibrium. */
  shareRange: { low: number; high: number }
  /** Over both seats, against an opponent who plays the equilibrium. */
  againstMix: Estimate
}

/** Who beats whom, on a map whose two parameters offer the same options. */
export interface Matchups {
  /** The first parameter's rate of winning, over all pairings. */
  firstSeat: Estimate
  /** In the order of the map's `values`. */
  picks: PickRecord[]
  dominated: string[]
  /** Each name's share, from 0 to 1, of the mix that cannot be exploited. */
  equilibrium: Record<string, number>
}

/** The highest rate first. */
export function rankedPicks({ picks }: Matchups): PickRecord[] {
  return picks.toSorted((a, b) => b.rate.value! - a.rate.value!)
}
