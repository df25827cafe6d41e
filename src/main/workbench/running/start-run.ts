import type { Input } from '#shared/api/methods'
import type { CommandConsent } from '#shared/api/runs'
import { overrideKey, type Override } from '#shared/model/overrides'
import { isFollowUp, type Run } from '#shared/model/run'
import { overridesOf, planWith, type Planned } from '../../engine/kinds/overrides'
import { getChosen, setChosen } from '../../store/overrides'
import { getRun, getRunSummary } from '../../store/runs'
import { getSpec } from '../../store/specs'
import { getVersion } from '../../store/versions'
import type { Context } from '../context'
import { chosenInForm } from './carry-settings'
import { settingsFor, withSubject } from './measure'
import type { OpenSubject } from './open-subject'
import { storedOrigin } from './origin'
import { recordRun } from './record-run'

interface Plan extends Planned {
  /** What is to carry over to the spec's next version, if this run changes that. */
  choose?: (before: Override[]) => Override[]
}

export function startRun(context: Context, request: Input<'runs.start'>): Promise<Run> {
  const { versionId, order, formOf, allowCommand } = request
  const { kind } = order
  const shown = formOf === undefined ? undefined : getRunSummary(context.db, formOf).overrides
  return runVersion(context, versionId, allowCommand, (open) => {
    const settings = settingsFor(open, order)
    if (!shown) return { kind, settings }
    // A form sends every setting. Taking only what differs gives the very settings that a later version gets.
    const overrides = overridesOf(open.subject, kind, settings)
    return {
      ...planWith(open.subject, { kind, settings }, overrides),
      choose: (before) => chosenInForm(overrides, shown, before),
    }
  })
}

export function releaseOverrides(context: Context, request: Input<'runs.release'>): Promise<Run> {
  const { kind, settings, overrides, version } = getRunSummary(context.db, request.runId)
  const { keys = overrides.map(overrideKey), allowCommand } = request
  const isKept = (override: Override): boolean => !keys.includes(overrideKey(override))
  return runVersion(context, version.id, allowCommand, ({ subject }) => ({
    ...planWith(subject, { kind, settings }, overrides.filter(isKept)),
    choose: (before) => before.filter(isKept),
  }))
}

async function runVersion(
  context: Context,
  versionId: number,
  consent: CommandConsent,
  plan: (open: OpenSubject) => Plan,
): Promise<Run> {
  const { db } = context
  const version = getVersion(db, versionId)
  const title = `${getSpec(db, version.specId).name} v${version.number}`
  const job = { title, origin: storedOrigin(db, versionId), consent }
  const runId = await withSubject(context, job, (open, control) => {
    const { kind, settings, choose } = plan(open)
    const commit = (): number => {
      const { specId } = getVersion(db, versionId)
      if (choose && !isFollowUp({ kind, settings })) setChosen(db, specId, choose(getChosen(db, specId)))
      return versionId
    }
    return recordRun(context, open, { kind, settings, versionId: commit }, control)
  })
  return getRun(db, runId)
}
