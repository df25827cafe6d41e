import { setImmediate as breathe } from 'node:timers/promises'
import { MEGABYTE } from '#shared/model/bytes'
import { ProblemError } from '#shared/model/problem'
import type { Run } from '#shared/model/run'
import type { PlayChunk } from '../../engine/game/packed-plays'
import type { BundleContent, BundledRun, BundledVersion } from '../../reports/bundle/manifest'
import { playChunks } from '../../store/recordings'
import type { Database } from '../../store/sqlite'
import { getVersion, snapshotOf, versionDetails } from '../../store/versions'

/** Leaves room for the rest under the limit that import sets, so that no bundle is written that cannot be read. */
const MOST_PLAY_MB = 700

export async function gatherContent(db: Database, runs: Run[]): Promise<BundleContent> {
  const bundled: BundledRun[] = []
  let size = 0
  for (const run of runs) {
    const plays: PlayChunk[] = []
    for (const chunk of playChunks(db, run.id)) {
      size += chunk.packed.length
      if (size > MOST_PLAY_MB * MEGABYTE) throw tooManyPlays()
      plays.push(chunk)
      await breathe()
    }
    bundled.push({ run, plays })
  }
  const versionIds = new Map(runs.map(({ spec, version }) => [spec.hash, version.id]))
  return { runs: bundled, versions: Array.from(versionIds.values(), (id) => bundledVersion(db, id)) }
}

function bundledVersion(db: Database, id: number): BundledVersion {
  const { hash, specId, number, createdAt, label, note } = getVersion(db, id)
  const { kind, name } = versionDetails(db, id)
  return { hash, spec: specId, kind, name, number, createdAt, label, note, snapshot: snapshotOf(db, id) }
}

function tooManyPlays(): ProblemError {
  return new ProblemError({
    code: 'too-large',
    message: `These runs' plays come to more than a bundle may hold: ${MOST_PLAY_MB} MB.`,
    hint: 'Export fewer runs at a time, or runs with fewer seeds.',
  })
}
