import type { CommandConsent } from '#shared/api/runs'
import type { ScanChoices } from '#shared/model/game/settings'
import type { Opening } from '#shared/model/library'
import { attempt, type Problems } from '#shared/model/problem'
import { noteFailed } from '../../store/disk-files'
import { getChosen, setChosen } from '../../store/overrides'
import { getRunSummary } from '../../store/runs'
import { findSpecId } from '../../store/specs'
import { write } from '../../store/sqlite'
import { findVersionId, getVersion, openVersion, type NewVersion } from '../../store/versions'
import type { Context } from '../context'
import { baselineRunId, runWithSettings } from './baseline'
import { planToOpenWith } from './carry-settings'
import { withSubject } from './measure'
import type { OpenSubject } from './open-subject'
import { isOnDisk, type Origin } from './origin'
import { recordRun } from './record-run'

interface OpenOptions {
  consent?: CommandConsent
  signal?: AbortSignal
  /** In place of the settings that would carry over. */
  scan?: ScanChoices
}

/** These say nothing against the file. */
const NOT_FAULTS = ['cancelled', 'command-needs-consent']

/** Makes the files their spec's current version, with a run: a new one, unless it has had this very run. */
export async function openSpec(context: Context, origin: Origin, options: OpenOptions): Promise<Opening> {
  const { db } = context
  const { consent, signal, scan } = options
  const entry = origin.entry === '.' ? 'a folder' : origin.entry
  const outcome = await attempt(() =>
    withSubject(context, { title: entry, origin, consent, signal }, async (open, control) => {
      const version = versionOf(open)
      const specId = origin.specId ?? findSpecId(db, version)
      const { kind, settings, chosen } = planToOpenWith(
        open,
        specId === undefined ? [] : getChosen(db, specId),
        scan,
      )
      const commit = (): number => {
        const id = openVersion(db, version)
        setChosen(db, getVersion(db, id).specId, chosen)
        return id
      }
      const knownId = specId === undefined ? undefined : findVersionId(db, specId, version.hash)
      let runId = knownId === undefined ? undefined : runWithSettings(db, knownId, kind, settings)
      if (runId === undefined) {
        const request = { kind, settings, versionId: commit }
        runId = await recordRun(context, open, request, control)
      } else {
        write(db, commit)
        context.emit({ type: 'library-changed' })
      }
      return { runId, baselineRunId: baselineRunId(db, getRunSummary(db, runId)) }
    }),
  )
  // The user must learn why it failed even if the store cannot be written.
  if (!outcome.ok) await attempt(() => recordFailure(context, origin, outcome.problems))
  return { entry, outcome }
}

function recordFailure(context: Context, origin: Origin, problems: Problems): void {
  // With a plan, the fault may be the plan's.
  if (!isOnDisk(origin) || origin.plan || NOT_FAULTS.includes(problems[0].code)) return
  if (noteFailed(context.db, origin, problems)) context.emit({ type: 'library-changed' })
}

export function versionOf(open: OpenSubject): NewVersion {
  const { kind, spec, origin } = open
  const { name, snapshot, hash } = spec
  const { path, specId, versionId: parentId } = origin
  return { kind, name, snapshot, hash, path, isOnDisk: isOnDisk(origin), specId, parentId }
}
