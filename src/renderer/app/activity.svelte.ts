import type { Job } from '#shared/api/events'
import { call, onEvent } from '../host/workbench'

let jobs = $state.raw<Job[]>([])
let revision = $state(0)

onEvent((event) => {
  if (event.type === 'jobs') jobs = event.jobs
  if (event.type === 'library-changed') revision++
})

export async function loadJobs(): Promise<void> {
  jobs = await call('jobs.list', {})
}

/** The first is the one under way. */
export function currentJobs(): Job[] {
  return jobs
}

/** Called inside a query, makes it ask again whenever the library changes. */
export function followLibrary(): number {
  return revision
}
