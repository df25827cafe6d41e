import { ProblemError } from '#shared/model/problem'
import { titleOf, type Run } from '#shared/model/run'
import type { PairCounter, PairedScans, StoredPlays } from '../../engine/compare/paired/pair-scans'
import type { Pair } from '../../engine/estimates/pairs'
import { playChunkAt, playChunks } from '../../store/recordings'
import type { Database } from '../../store/sqlite'
import { snapshotOf } from '../../store/versions'
import type { Context } from '../context'
import type { WorkerPool } from '../workers/pool'

export async function pairable(
  { db, quickPool }: Context,
  ...runs: Pair<Run<'balance'>>
): Promise<PairedScans> {
  const [before, after] = runs.map((run) => ({ run, snapshot: snapshotOf(db, run.version.id) }))
  const overlap = await quickPool.run('findOverlap', [before!, after!])
  return { overlap, plays: [storedPlays(db, runs[0]), storedPlays(db, runs[1])] }
}

function storedPlays(db: Database, run: Run<'balance'>): StoredPlays {
  return {
    seeds: run.settings.seeds,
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

export function counterOn(pool: WorkerPool): PairCounter {
  return {
    summariseBlocks: (blocks, plan) => pool.run('summariseBlocks', { blocks, plan }),
    testPoints: (points, plan) => pool.run('testPoints', { points, plan }),
    flipsIn: (block, plan, output) => pool.run('findFlips', { block, plan, output }),
  }
}
