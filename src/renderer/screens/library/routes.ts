import type { RunEntry } from '#shared/model/library'
import type { Route } from '../../app/navigation.svelte'

/** Its newest run of the kind that a drop makes, or else any run, or else its files. */
export function routeToVersion({
  id,
  runs,
}: {
  id: number
  runs: Pick<RunEntry, 'id' | 'isFollowUp'>[]
}): Route {
  const run = runs.find(({ isFollowUp }) => !isFollowUp) ?? runs[0]
  return run ? { screen: 'run', runId: run.id } : { screen: 'version', versionId: id }
}
