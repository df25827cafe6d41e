import { playedSeeds } from '#shared/model/game/seeds'
import { ProblemError } from '#shared/model/problem'
import { titleOf, type Run } from '#shared/model/run'
import type { StoredPlays } from '../../engine/compare/paired/pair-runs'
import { playChunkAt, playChunks } from '../../store/recordings'
import type { Database } from '../../store/sqlite'

export function storedPlays(db: Database, run: Run): StoredPlays {
  return {
    seeds: 'seeds' in run.settings ? playedSeeds(run.settings.seeds) : 0,
    chunkStarts: Array.from(playChunks(db, run.id, 0), ({ firstSeed }) => firstSeed),
    chunk(point, start) {
      const packed = playChunkAt(db, run.id, point, start)
      if (packed) return packed
      throw new ProblemError({
        code: 'plays-missing',
        message: `The plays of ${titleOf(run)} are no longer in the store.`,
        hint: 'Run that version again.',
      })
    },
  }
}
