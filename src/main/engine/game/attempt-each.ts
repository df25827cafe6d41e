import { attempt, ProblemError, type Outcome } from '#shared/model/problem'
import { inOrder } from '../in-order'

const ITEMS_AHEAD_A_LANE = 2
/** These say nothing about the item, so they stop the whole run. */
const FATAL_CODES = ['cancelled', 'internal', 'worker-died']

/** For a run that carries on where the game fails. Keeps the lanes busy, and yields in the items' order. */
export function attemptEach<Item, Result>(
  items: readonly Item[],
  lanes: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Outcome<Result>> {
  return inOrder(items, ITEMS_AHEAD_A_LANE * lanes, (item) => attemptOne(() => work(item)))
}

/** Throws only what stops the whole run. */
export async function attemptOne<Result>(work: () => Promise<Result>): Promise<Outcome<Result>> {
  const outcome = await attempt(work)
  if (!outcome.ok && FATAL_CODES.includes(outcome.problems[0].code)) throw new ProblemError(outcome.problems)
  return outcome
}
