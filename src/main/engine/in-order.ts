/**
 * Works on up to `width` items at once, and yields what comes of each in the items' order. So the results, and the
 * first failure, are the same with any number of workers.
 */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const underWay: Promise<Result>[] = []
  for (const item of items) {
    const result = work(item)
    // One that fails out of turn is reported when its turn comes, or never if an earlier one fails.
    result.catch(() => undefined)
    if (underWay.push(result) >= width) yield await underWay.shift()!
  }
  for (const result of underWay) yield await result
}
