import { MEGABYTE } from '#shared/model/bytes'
import { ProblemError } from '#shared/model/problem'
import type { Run } from '#shared/model/run'
import { bundledVersion, type BundledVersion } from '../../reports/bundle/manifest'
import { hashOf } from '../../specs/snapshot-hash'
import type { RecordedPlays } from '../../store/recorded-plays'
import type { Database } from '../../store/sqlite'
import { StoreDamage } from '../../store/store-problems'
import { getVersion, snapshotOf, versionDetails } from '../../store/versions'
import type { Context } from '../context'
import { playsOf } from '../running/play-again'

/** Leaves room for the rest under the limit that import sets, so that no bundle is written that cannot be read. */
const MOST_PLAY_MB = 700

export async function gatherPlays(context: Context, runs: Run[]): Promise<RecordedPlays[]> {
  const all: RecordedPlays[] = []
  let size = 0
  for (const run of runs) {
    const plays = await playsOf(context, run)
    size += plays.bytes
    if (size > MOST_PLAY_MB * MEGABYTE) throw tooManyPlays()
    all.push(plays)
  }
  return all
}

export function gatherVersions(db: Database, runs: Run[]): BundledVersion[] {
  const versionIds = new Map(runs.map(({ spec, version }) => [spec.hash, version.id]))
  return Array.from(versionIds.values(), (id) => gatherVersion(db, id))
}

function gatherVersion(db: Database, id: number): BundledVersion {
  const { hash, specId, number, createdAt, label, note } = getVersion(db, id)
  const { kind, name } = versionDetails(db, id)
  const snapshot = snapshotOf(db, id)
  const facts = { hash, spec: specId, kind, name, number, createdAt, label, note }
  // The store has no checksum of these, so they are put to the tests that an import will make.
  const isSound =
    hashOf(snapshot) === hash && bundledVersion.safeParse({ ...facts, ...snapshot, folder: '' }).success
  if (!isSound) throw new StoreDamage(`${name} v${number}`)
  return { ...facts, snapshot }
}

function tooManyPlays(): ProblemError {
  return new ProblemError({
    code: 'too-large',
    message: `These runs' plays come to more than a bundle may hold: ${MOST_PLAY_MB} MB.`,
    hint: 'Export fewer runs at a time, or runs with fewer seeds.',
  })
}
