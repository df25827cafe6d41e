import type { Change } from '#shared/model/compare/change'
import { recordOf } from '#shared/model/records'
import type { Run } from '#shared/model/run'
import type { Snapshot } from '#shared/model/spec-file'
import { runChanges } from '../../engine/compare/changes/run-changes'
import type { Contrast, RunWithSpec } from '../../engine/compare/comparer'
import type { Pair } from '../../engine/estimates/pairs'
import { contrastRuns } from '../../engine/kinds/comparers'
import { commandFiles } from '../../specs/balance/named-file'
import { sha256 } from '../../specs/snapshot-hash'
import { readSnapshot } from '../running/read-snapshot'

export interface RunWithFiles {
  run: Run
  /** Absent for a story, which is compared by the outline in its result. */
  snapshot?: Snapshot
}

export async function listChanges([before, after]: Pair<RunWithFiles>): Promise<Change[]> {
  return runChanges(await withSpec(before), await withSpec(after))
}

export async function findContrast([before, after]: Pair<RunWithFiles>): Promise<Contrast> {
  return contrastRuns(await withSpec(before), await withSpec(after))
}

async function withSpec({ run, snapshot }: RunWithFiles): Promise<RunWithSpec> {
  const spec = snapshot && (await readSnapshot(snapshot))
  if (spec?.kind !== 'balance') return { run, spec: spec?.kind === 'readings' ? spec : undefined }
  const paths = spec.play.kind === 'simulator' ? commandFiles(snapshot!.entry, spec.play.command) : []
  const files = snapshot!.files.filter(({ path }) => paths.includes(path))
  return { run, spec, programFiles: recordOf(files, ({ path, bytes }) => [path, sha256(bytes)]) }
}
