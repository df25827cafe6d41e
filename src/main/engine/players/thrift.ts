import { deviationOf, gainOf, meanOf, type Marks } from './marks'

/** In standard errors. */
const SURE = 2

/**
 * Whether `after` is surely no more than a small `share` better than `before`, for a player that learns alone. The
 * share is of the goal's spread. Nearly perfect play hardly spreads, so the spread at random counts too, but for no
 * more than the goal itself comes to: at random, a maze may take a hundred times the steps that it needs.
 */
export function gainsLessThan(
  share: number,
  [before]: Marks,
  [after]: Marks,
  spreadAtRandom: number,
): boolean {
  const both = [...before!, ...after!]
  const stakes = Math.max(deviationOf(both), Math.min(spreadAtRandom, Math.abs(meanOf(both))))
  const { mean, error } = gainOf(before!, after!)
  return mean + SURE * error < share * stakes
}
