import type { Change } from '#shared/model/compare/change'
import type { Difference, Pairing } from '#shared/model/compare/comparison'
import { recordOf } from '#shared/model/records'
import type { Run } from '#shared/model/run'
import type { Snapshot } from '#shared/model/spec-file'
import { runChanges, type RunWithSpec } from '../../engine/compare/changes/run-changes'
import { differenceBetween } from '../../engine/compare/difference'
import { commandFiles } from '../../specs/balance/named-file'
import { sha256 } from '../../specs/snapshot-hash'
import { readSnapshot } from '../running/read-snapshot'

export interface RunWithFiles {
  run: Run
  /** Absent for a story, which is compared by the outline in its result. */
  snapshot?: Snapshot
}

interface Sides {
  before: RunWithFiles
  after: RunWithFiles
}

export async function listChanges({ before, after }: Sides): Promise<Change[]> {
  return runChanges(await withSpec(before), await withSpec(after))
}

export async function tellDifference({
  before,
  after,
  pairing,
}: Sides & { pairing?: Pairing }): Promise<Difference> {
  return differenceBetween(await withSpec(before), await withSpec(after), pairing)
}

async function withSpec({ run, snapshot }: RunWithFiles): Promise<RunWithSpec> {
  const spec = snapshot && (await readSnapshot(snapshot))
  if (spec?.kind !== 'balance') return spec?.kind === 'readings' ? { run, spec } : { run }
  const paths = spec.play.kind === 'simulator' ? commandFiles(snapshot!.entry, spec.play.command) : []
  const files = snapshot!.files.filter(({ path }) => paths.includes(path))
  return { run, spec, programFiles: recordOf(files, ({ path, bytes }) => [path, sha256(bytes)]) }
}
