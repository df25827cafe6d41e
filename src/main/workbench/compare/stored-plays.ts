import { playedSeeds } from '#shared/model/game/seeds'
import { ProblemError } from '#shared/model/problem'
import { titleOf, type Run } from '#shared/model/run'
import type { StoredPlays } from '../../engine/compare/paired/pair-runs'
import type { RecordedPlays } from '../../store/recorded-plays'

export function storedPlays(run: Run, plays: RecordedPlays): StoredPlays {
  return {
    seeds: 'seeds' in run.settings ? playedSeeds(run.settings.seeds) : 0,
    chunkStarts: plays.firstSeedsAt(0),
    chunk(point, start) {
      const packed = plays.chunkAt(point, start)
      if (packed) return packed
      throw new ProblemError({
        code: 'plays-missing',
        message: `The plays of ${titleOf(run)} are no longer in the store.`,
        hint: 'Run that version again.',
      })
    },
  }
}
