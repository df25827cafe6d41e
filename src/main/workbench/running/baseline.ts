import { sameJson } from '#shared/model/records'
import type { RunKind, RunSummary } from '#shared/model/run'
import { listRunEntries, previousVersionId } from '../../store/run-entries'
import { getRunSummary } from '../../store/runs'
import { getSpec } from '../../store/specs'
import type { Database } from '../../store/sqlite'

/** How far back in a version's runs to look for one with the same settings. */
const LOOK_BACK = 25

export function runWithSettings(
  db: Database,
  versionId: number,
  kind: RunKind,
  settings: object,
): string | undefined {
  return listRunEntries(db, versionId, LOOK_BACK, kind).find(({ id }) =>
    sameJson(getRunSummary(db, id).settings, settings),
  )?.id
}

/** A run of the version before: one with the same settings if there is one, or else its newest of this kind. */
function previousRunId(db: Database, { version, kind, settings }: RunSummary): string | null {
  const versionId = previousVersionId(db, version.id, kind)
  if (versionId === undefined) return null
  return runWithSettings(db, versionId, kind, settings) ?? listRunEntries(db, versionId, 1, kind)[0]!.id
}

/** The pinned run, if it is another run of this kind. */
export function baselineRunId(db: Database, run: RunSummary): string | null {
  const pinned = getSpec(db, run.spec.id).baselineRunId
  const usable = pinned !== null && pinned !== run.id && getRunSummary(db, pinned).kind === run.kind
  return usable ? pinned : previousRunId(db, run)
}
