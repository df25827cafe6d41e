import type { Match } from '../../../compare/changes/change-list'

/** Past this many pairs, weighing each against each would keep the writer waiting. */
const MOST_PAIRS = 1_000_000

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}]+/gu

/** A text's words, and its pairs of neighbouring words. */
export type Wording = ReadonlySet<string>

export function wordingOf(text: string): Wording {
  const words = text.toLowerCase().match(WORD) ?? []
  return new Set([...words, ...words.slice(1).map((word, at) => `${words[at]!} ${word}`)])
}

/** From 0 to 1. A word or two say little either way, so short texts are drawn towards a half. */
export function likeness(one: Wording, other: Wording): number {
  let shared = 0
  for (const feature of one) if (other.has(feature)) shared++
  return (2 * shared + 1.5) / (one.size + other.size + 3)
}

/** Pairs off the items that score highest first, down to a score of `least`. Ties go in order. */
export function pairBest<Item>(
  before: readonly Item[],
  after: readonly Item[],
  score: (was: Item, is: Item) => number,
  least: number,
): Map<Item, Item> {
  const pairs = new Map<Item, Item>()
  if (before.length * after.length > MOST_PAIRS) return pairs
  const candidates = before.flatMap((was) =>
    after.map((is) => ({ was, is, points: score(was, is) })).filter(({ points }) => points >= least),
  )
  const taken = new Set<Item>()
  for (const { was, is } of candidates.sort((a, b) => b.points - a.points)) {
    if (pairs.has(was) || taken.has(is)) continue
    pairs.set(was, is)
    taken.add(is)
  }
  return pairs
}

/** Every item of both sides in the later order, with what was removed at the end. */
export function matchesOf<Item>(
  before: readonly Item[],
  after: readonly Item[],
  pairs: ReadonlyMap<Item, Item>,
  idOf: (item: Item) => string,
): Match<Item>[] {
  const earlier = new Map([...pairs].map(([was, is]) => [is, was]))
  return [
    ...after.map((item) => ({ id: idOf(item), before: earlier.get(item), after: item })),
    ...before.filter((item) => !pairs.has(item)).map((item) => ({ id: idOf(item), before: item })),
  ]
}
