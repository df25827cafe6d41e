import { seedCountOf } from '#shared/model/game/seeds'
import type { Seeds } from '#shared/model/game/settings'

/** How one run's plays at a value are stored: its seeds, and the index among them where each chunk starts. */
export interface ChunkLayout {
  seeds: Seeds
  chunkStarts: number[]
}

/** Shared seeds whose plays lie in one chunk of each run, so that only two chunks are ever unpacked at once. */
export interface Block {
  chunkStarts: [before: number, after: number]
  /** Each triple is an offset into the earlier chunk, one into the later, and how many plays match from there. */
  stretches: [before: number, after: number, length: number][]
}

export function blocksOf(before: ChunkLayout, after: ChunkLayout): Block[] {
  const blocks = new Map<string, Block>()
  for (const stretch of sharedStretches(before.seeds, after.seeds)) {
    for (let [a, b, left] = stretch; left > 0;) {
      const [chunkA, chunkB] = [chunkAround(before, a), chunkAround(after, b)]
      const length = Math.min(left, chunkA.end - a, chunkB.end - b)
      const key = `${chunkA.start} ${chunkB.start}`
      if (!blocks.has(key)) blocks.set(key, { chunkStarts: [chunkA.start, chunkB.start], stretches: [] })
      blocks.get(key)!.stretches.push([a - chunkA.start, b - chunkB.start, length])
      ;[a, b, left] = [a + length, b + length, left - length]
    }
  }
  return [...blocks.values()]
}

export function sharedSeedCount(before: Seeds, after: Seeds): number {
  return sharedStretches(before, after).reduce((sum, [, , length]) => sum + length, 0)
}

/** Costs no more than the lists are long: a count of seeds is never spelt out. */
function sharedStretches(before: Seeds, after: Seeds): Block['stretches'] {
  if (typeof before === 'number') {
    if (typeof after === 'number') return [[0, 0, Math.min(before, after)]]
    return sharedStretches(after, before).map(([b, a, length]) => [a, b, length])
  }
  const listed = typeof after === 'number' ? undefined : new Map(after.map((seed, at) => [seed, at]))
  const stretches: Block['stretches'] = []
  const seen = new Set<number>()
  before.forEach((seed, a) => {
    const b = (listed ? listed.get(seed) : seed - 1) ?? -1
    // A seed that is listed twice plays the same twice, and is no further evidence.
    if (b < 0 || b >= seedCountOf(after) || seen.has(seed)) return
    seen.add(seed)
    const last = stretches.at(-1)
    if (last && last[0] + last[2] === a && last[1] + last[2] === b) last[2]++
    else stretches.push([a, b, 1])
  })
  return stretches
}

function chunkAround({ seeds, chunkStarts }: ChunkLayout, index: number): { start: number; end: number } {
  const at = chunkStarts.findLastIndex((start) => start <= index)
  return { start: chunkStarts[at]!, end: chunkStarts[at + 1] ?? seedCountOf(seeds) }
}
