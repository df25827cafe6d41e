import type { ScanChoices } from '#shared/model/game/settings'
import { includesOverride, type Override } from '#shared/model/overrides'
import { unlessRefused } from '#shared/model/problem'
import { overridesOf, planWith, type Planned } from '../../engine/kinds/overrides'
import { planFor } from './measure'
import type { OpenSubject } from './open-subject'

/** A version's first run, and the choices that go on to the next. `scan` is what a preview showed. */
export function planToOpenWith(
  open: OpenSubject,
  chosenBefore: readonly Override[],
  scan: ScanChoices | undefined,
): Planned & { chosen: Override[] } {
  const { kind, subject, origin } = open
  // Before all else, so that no choice hides a mistake in the file's own scan.
  const written = planFor(open, { kind, choices: {} })
  const chosen = stillChosen(open, chosenBefore)
  if (!scan) return { ...(origin.plan ? written : planWith(subject, { kind, settings: {} }, chosen)), chosen }
  const plan = planFor(open, { kind: 'balance', choices: scan })
  const overrides = overridesOf(subject, plan.kind, plan.settings)
  return { ...plan, chosen: chosen.filter((each) => includesOverride(overrides, each)) }
}

/**
 * Those of the user's choices that still apply to this version. An override records what the file said, so one
 * that comes out differently now is of something that the file has changed since, and the file wins.
 */
function stillChosen({ kind, subject }: OpenSubject, chosen: readonly Override[]): Override[] {
  const applies = (overrides: Override[]): boolean => {
    const plan = unlessRefused(() => planWith(subject, { kind, settings: {} }, overrides))
    const found = plan ? overridesOf(subject, plan.kind, plan.settings) : []
    return overrides.every((override) => includesOverride(found, override))
  }
  return chosen.reduce<Override[]>((kept, next) => (applies([...kept, next]) ? [...kept, next] : kept), [])
}

/** A form starts from its run's overrides, and leaving one of those as it is does not make it a choice. */
export function chosenInForm(
  submitted: readonly Override[],
  shown: readonly Override[],
  chosenBefore: readonly Override[],
): Override[] {
  return submitted.filter((each) => !includesOverride(shown, each) || includesOverride(chosenBefore, each))
}
