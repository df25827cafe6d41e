import type { SeedsOrExact } from '#shared/model/game/settings'
import type { Referee } from './referee'
import { closeIn } from './search/close-in'
import { explore, lookFurther, type Effort } from './search/explore'
import type { Assessment } from './search/gauge'
import type { Space, Spot } from './search/space'
import { Trials, type Assess, type Trial } from './search/trials'
import { freshSeeds } from './seeds'
import type { Target } from './targets/target'

const MOST_CONFIRMATIONS = 4

/** What every part of a solve works with. */
export interface Search {
  referee: Referee
  space: Space
  targets: readonly Target[]
  seeds: SeedsOrExact
  scouting: SeedsOrExact
  /** For the frame of a region: one of those two. */
  framing: SeedsOrExact
  effort: Effort
}

export interface FoundSetting {
  /** On the run's own seeds. */
  trial: Trial
  found: boolean
  /** The last confirmation, if it was of this setting. Without `checks`, the game failed on one of its seeds. */
  fresh?: { checks: Assessment[] | null; seedCount: number }
  rejected: number
}

export async function findSetting(search: Search): Promise<FoundSetting> {
  const { referee, space, targets, seeds, scouting, effort } = search
  const own = await playedTrials(search)
  const scouts = new Trials(space, referee.on(scouting))
  const expected = 20 * space.ladders.length
  let starts: Spot[] | undefined
  const seek = async (trials: Trials, from: Spot[]): Promise<Trial> => {
    if (!starts) {
      referee.begin('Exploring', 4 * effort.spread + 2 * expected)
      starts = (await explore(scouts, effort)).map(({ spot }) => spot)
    }
    referee.begin('Closing in', expected)
    const best = await closeIn(trials, [...from, ...starts])
    if (best.passes) return best
    referee.begin('Looking further', 4 * effort.spread + 2 * expected)
    await lookFurther(scouts, trials, effort)
    return trials.best === best ? best : closeIn(trials, [trials.best.spot])
  }

  const home = await own.playOne(space.home)
  let best = home.passes ? home : await seek(own, [])
  let used: number[] = []
  let last: FoundSetting | undefined
  for (let rejected = 0; best.passes && rejected < MOST_CONFIRMATIONS; rejected++) {
    const trial = await own.playOne(best.spot)
    if (seeds === 'exact' || trial.checks.every(({ isExact }) => isExact))
      return { trial, found: true, rejected }
    referee.begin('Confirming', 1)
    const unseen = freshSeeds(seeds, used, trial, targets)
    const [checks = null] = await referee.on(unseen)([trial.spot])
    const fresh = { checks, seedCount: unseen.length }
    if (checks?.every(({ passes }) => passes)) return { trial, found: true, fresh, rejected }
    last = { trial, found: false, fresh, rejected: rejected + 1 }
    if (last.rejected === MOST_CONFIRMATIONS) break
    // The run's own seeds flattered it. From here on a setting must also pass on those that showed it up.
    used = used.concat(unseen)
    const stricter = new Trials(space, both(referee.on(seeds), referee.on(used)), 1 + last.rejected / 2)
    best = await seek(stricter, [trial.spot])
  }
  return last ?? { trial: best, found: false, rejected: 0 }
}

/** All that has been played on the run's own seeds so far. */
export async function playedTrials({ referee, space, seeds }: Search): Promise<Trials> {
  const trials = new Trials(space, referee.on(seeds), 1)
  await trials.play(referee.playedOn(seeds))
  return trials
}

function both(first: Assess, second: Assess): Assess {
  return async (spots) => {
    const [some, others] = [await first(spots), await second(spots)]
    return some.map((checks, at) => (checks && others[at] ? [...checks, ...others[at]] : null))
  }
}
