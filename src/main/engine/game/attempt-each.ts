import { attempt, ProblemError, type Outcome } from '#shared/model/problem'
import { inOrder } from '../in-order'

const ITEMS_AHEAD_A_LANE = 2
/** These say nothing about the item, so they stop the whole run. */
const FATAL_CODES = ['cancelled', 'internal', 'worker-died']

/** For a run that carries on where the game fails. Keeps the lanes busy, and yields in the items' order. */
export async function* attemptEach<Item, Result>(
  items: readonly Item[],
  lanes: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Outcome<Result>> {
  const outcomes = inOrder(items, ITEMS_AHEAD_A_LANE * lanes, (item) => attempt(() => work(item)))
  for await (const outcome of outcomes) {
    if (!outcome.ok && FATAL_CODES.includes(outcome.problems[0].code))
      throw new ProblemError(outcome.problems)
    yield outcome
  }
}
