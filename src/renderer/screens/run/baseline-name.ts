import { heldValuesOf, includesOverride } from '#shared/model/overrides'
import type { Run } from '#shared/model/run'
import { withOverrides } from '#shared/presentation/overrides'

/** What to call a run's baseline beside it. Its version's number would not do if they share that. */
export function baselineName(baseline: Run, run: Run): string {
  const name = baseline.version.id === run.version.id ? 'the baseline' : `v${baseline.version.number}`
  const held = heldValuesOf(baseline.overrides).filter((each) => !includesOverride(run.overrides, each))
  return name + withOverrides(held)
}
