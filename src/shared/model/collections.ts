interface Table<Key, Entry> {
  get(key: Key): Entry | undefined
  set(key: Key, entry: Entry): unknown
}

/** What a `Map` or `WeakMap` has for a key, made on first use. */
export function entryOf<Key, Entry>(table: Table<Key, Entry>, key: Key, make: () => NoInfer<Entry>): Entry {
  const found = table.get(key)
  if (found !== undefined) return found
  const made = make()
  table.set(key, made)
  return made
}

/** The things that share a key, in order of first appearance. */
export function groupsOf<Thing>(
  things: Iterable<Thing>,
  keyOf: (thing: Thing) => unknown,
): [Thing, ...Thing[]][] {
  const groups = new Map<unknown, Thing[]>()
  for (const thing of things) entryOf(groups, keyOf(thing), () => []).push(thing)
  return [...groups.values()] as [Thing, ...Thing[]][]
}

/** Numbers things from 0 in the order in which they are first seen. */
export class Numbering<Thing> {
  private readonly numbers = new Map<Thing, number>()

  constructor(first: Iterable<Thing> = []) {
    for (const thing of first) this.of(thing)
  }

  of(thing: Thing): number {
    let number = this.numbers.get(thing)
    if (number === undefined) this.numbers.set(thing, (number = this.numbers.size))
    return number
  }

  /** In order, with those that are numbered meanwhile. */
  [Symbol.iterator](): Iterator<Thing> {
    return this.numbers.keys()
  }
}

/** The seeds, and everything that can be reached from them, nearest first. */
export function closureOf<Thing>(
  seeds: Iterable<Thing>,
  next: (thing: Thing) => Iterable<Thing>,
): Set<Thing> {
  const reached = new Set(seeds)
  for (const thing of reached) for (const other of next(thing)) reached.add(other)
  return reached
}

export function unique<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)]
}

/** These roots and all that is below them, level by level. Unlike `closureOf`, it lists a shared part each time. */
export function flattenTrees<Part>(
  roots: readonly Part[],
  childrenOf: (part: Part) => Iterable<Part>,
): Part[] {
  const parts = [...roots]
  for (const part of parts) for (const child of childrenOf(part)) parts.push(child)
  return parts
}
