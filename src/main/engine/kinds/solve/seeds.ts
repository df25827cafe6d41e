import { playedSeeds, seedAt, seedCountOf } from '#shared/model/game/seeds'
import type { Seeds, SeedsOrExact } from '#shared/model/game/settings'
import type { Trial } from './search/trials'
import type { Target } from './targets/target'

const SCOUTING = { share: 1 / 8, fewest: 250, fewestIfRough: 2000 }
/** A rate's goal should be met or missed by at least this many plays. */
const TELLING_PLAYS = 10
/** Times the run's own. */
const FRESH = { least: 2, most: 20 }
/** Past this, no more fresh seeds are taken than the run has of its own. */
const PLENTY = 100_000

/** The first few of a run's seeds, which are enough to find the way. */
export function scoutingSeeds(
  seeds: SeedsOrExact,
  targets: readonly Target[],
  fewest = SCOUTING.fewest,
): SeedsOrExact {
  // An exponent's zero point moves with the number of seeds.
  if (hasExponent(targets)) return seeds
  const all = playedSeeds(seeds)
  const rarities = targets
    .filter(({ unit }) => unit === 'permille')
    .flatMap(({ check: { goal } }) => [goal.low, goal.high].map((end) => Math.min(end, 1000 - end) / 1000))
  const forRarities = rarities.filter((rarity) => rarity > 0).map((rarity) => TELLING_PLAYS / rarity)
  const count = Math.ceil(Math.max(fewest, SCOUTING.share * seedCountOf(all), ...forRarities))
  if (count >= seedCountOf(all)) return seeds
  return typeof all === 'number' ? count : all.slice(0, count)
}

/** For scouts with one training. A list of their own even if it holds them all, since that tells the two kinds of play apart. */
export function roughSeeds(seeds: SeedsOrExact, targets: readonly Target[]): number[] {
  const few = playedSeeds(scoutingSeeds(seeds, targets, SCOUTING.fewestIfRough))
  return Array.from({ length: seedCountOf(few) }, (_, at) => seedAt(few, at))
}

/** Seeds that are not the run's own, nor `used`. A goal that is narrow for its noise gets more of them. */
export function freshSeeds(
  own: Seeds,
  used: readonly number[],
  { gauges }: Trial,
  targets: readonly Target[],
): number[] {
  const ownCount = seedCountOf(own)
  const needed = [...gauges.values()].map(({ noise, room }) => (room > 0 ? (2 * noise) / room : 0))
  const worst = needed.reduce((most, each) => Math.max(most, each), 0)
  const times = hasExponent(targets)
    ? 1
    : Math.min(FRESH.most, Math.max(FRESH.least, Math.ceil(worst * worst)))
  const count = Math.min(times * ownCount, Math.max(PLENTY, ownCount))
  const listed = new Set(typeof own === 'number' ? [] : own)
  const seeds: number[] = []
  for (let seed = (used.at(-1) ?? (typeof own === 'number' ? own : 0)) + 1; seeds.length < count; seed++)
    if (!listed.has(seed)) seeds.push(seed)
  return seeds
}

function hasExponent(targets: readonly Target[]): boolean {
  return targets.some(({ check }) => check.subject.kind === 'exponent')
}
