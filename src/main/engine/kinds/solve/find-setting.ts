import type { SeedsOrExact } from '#shared/model/game/settings'
import type { Referee } from './referee'
import { closeIn } from './search/close-in'
import { explore, type Effort } from './search/explore'
import type { Assessment } from './search/gauge'
import type { Space, Spot } from './search/space'
import { Trials, type Assess, type Trial } from './search/trials'
import { freshSeeds } from './seeds'
import type { Target } from './targets'

const MOST_CONFIRMATIONS = 4

/** What every part of a solve works with. */
export interface Search {
  referee: Referee
  space: Space
  targets: readonly Target[]
  seeds: SeedsOrExact
  scouting: SeedsOrExact
  effort: Effort
}

export interface Answer {
  /** On the run's own seeds. */
  trial: Trial
  found: boolean
  /** The last confirmation, if it was of this setting. Without `checks`, the game failed on one of its seeds. */
  fresh?: { checks: Assessment[] | null; seedCount: number }
  rejected: number
}

export async function findSetting(search: Search): Promise<Answer> {
  const { referee, space, targets, seeds, scouting, effort } = search
  const own = new Trials(space, referee.on(seeds), 1)
  const expected = 20 * space.ladders.length
  let [trials, starts] = [own, [] as Spot[]]
  const seek = async (from: Spot[]): Promise<Trial> => {
    if (starts.length === 0) {
      referee.begin('Exploring', 4 * effort.spread + 2 * expected)
      starts = (await explore(new Trials(space, referee.on(scouting)), effort)).map(({ spot }) => spot)
    }
    referee.begin('Closing in', expected)
    return closeIn(trials, [...from, ...starts])
  }

  const home = await own.playOne(space.home)
  let best = home.passes ? home : await seek([])
  let used: number[] = []
  let last: Answer | undefined
  for (let rejected = 0; best.passes && rejected < MOST_CONFIRMATIONS; rejected++) {
    const trial = await own.playOne(best.spot)
    if (seeds === 'exact' || trial.checks.every(({ isExact }) => isExact)) return { trial, found: true, rejected }
    referee.begin('Confirming', 1)
    const unseen = freshSeeds(seeds, used, trial, targets)
    const [checks = null] = await referee.on(unseen)([trial.spot])
    const fresh = { checks, seedCount: unseen.length }
    if (checks?.every(({ passes }) => passes)) return { trial, found: true, fresh, rejected }
    last = { trial, found: false, fresh, rejected: rejected + 1 }
    if (last.rejected === MOST_CONFIRMATIONS) break
    // The run's own seeds flattered it. From here on a setting must also pass on those that showed it up.
    used = used.length === 0 ? unseen : used.concat(unseen)
    trials = new Trials(space, both(referee.on(seeds), referee.on(used)), 1 + last.rejected / 2)
    best = await seek([trial.spot])
  }
  return last ?? { trial: best, found: false, rejected: 0 }
}

function both(first: Assess, second: Assess): Assess {
  return async (spots) => {
    const [some, others] = [await first(spots), await second(spots)]
    return some.map((checks, at) => checks && others[at] && [...checks, ...others[at]]) as (Assessment[] | null)[]
  }
}
