import type { Job, Progress } from '#shared/api/events'
import type { Run } from '#shared/model/run'
import { currentJobs } from '../../app/activity.svelte'
import { isMeasuring } from '../../app/running.svelte'

/** Undefined unless the job is a sweep. */
export function curveOf(job: Job | undefined): Progress['curve'] {
  const curve = job?.progress?.curve
  return curve && curve.settings.from < curve.settings.to ? curve : undefined
}

/** Of a sweep that the user has started from this run's version. */
export function liveCurveOf({ version }: Run): Progress['curve'] {
  return isMeasuring(version.id) ? curveOf(currentJobs()[0]) : undefined
}
