import { attempt, ProblemError, type Outcome } from '#shared/model/problem'

const ITEMS_AHEAD_A_LANE = 2
/** These say nothing about the item, so they stop the whole run. */
const FATAL_CODES = ['cancelled', 'internal', 'worker-died']

/** For a run that carries on where the game fails. Keeps the lanes busy, and yields in the items' order. */
export async function* attemptEach<Item, Result>(
  items: readonly Item[],
  lanes: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Outcome<Result>> {
  const width = ITEMS_AHEAD_A_LANE * lanes
  const start = (item: Item): Promise<Outcome<Result>> => attempt(() => work(item))
  const underWay = items.slice(0, width).map(start)
  for (let at = 0; at < items.length; at++) {
    const outcome = await underWay.shift()!
    if (!outcome.ok && FATAL_CODES.includes(outcome.problems[0].code))
      throw new ProblemError(outcome.problems)
    if (at + width < items.length) underWay.push(start(items[at + width]!))
    yield outcome
  }
}
