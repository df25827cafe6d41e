import type { Run } from '#shared/model/run'

/** What to call a run's baseline beside it. Its version's number would not do if they share that. */
export function baselineName(baseline: Run, run: Run): string {
  return baseline.version.id === run.version.id ? 'the baseline' : `v${baseline.version.number}`
}
