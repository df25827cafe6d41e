import type { Seeds, SeedsOrExact } from './settings'

const SEEDS_FOR_EXACT = 10_000

/** For whatever needs single plays, which exact odds do not have. */
export function playedSeeds(seeds: SeedsOrExact): Seeds {
  return seeds === 'exact' ? SEEDS_FOR_EXACT : seeds
}

export function seedCountOf(seeds: Seeds): number {
  return typeof seeds === 'number' ? seeds : seeds.length
}

export function seedAt(seeds: Seeds, index: number): number {
  return typeof seeds === 'number' ? index + 1 : seeds[index]!
}
