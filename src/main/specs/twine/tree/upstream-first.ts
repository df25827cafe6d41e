/** Each thing before those that it leads to, as far as loops allow. */
export function upstreamFirst<Thing>(
  things: readonly Thing[],
  next: (thing: Thing) => Iterable<Thing>,
): Thing[] {
  const finished: Thing[] = []
  const seen = new Set<Thing>()
  const path: { thing?: Thing; rest: Iterator<Thing> }[] = [{ rest: things.values() }]
  for (let last = path.at(-1); last; last = path.at(-1)) {
    const step = last.rest.next()
    if (step.done) {
      path.pop()
      if (last.thing !== undefined) finished.push(last.thing)
    } else if (!seen.has(step.value)) {
      seen.add(step.value)
      path.push({ thing: step.value, rest: next(step.value)[Symbol.iterator]() })
    }
  }
  return finished.reverse()
}
