import type { Seeds } from './settings'

export function seedCountOf(seeds: Seeds): number {
  return typeof seeds === 'number' ? seeds : seeds.length
}

export function seedAt(seeds: Seeds, index: number): number {
  return typeof seeds === 'number' ? index + 1 : seeds[index]!
}
