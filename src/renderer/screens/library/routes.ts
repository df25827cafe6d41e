import type { RunEntry } from '#shared/model/library'
import type { Route } from '../../app/navigation.svelte'

/** Its newest ordinary run, or else any run, or else its files. */
export function routeToVersion({ id, runs }: { id: number; runs: Pick<RunEntry, 'id' | 'kind'>[] }): Route {
  const run = runs.find(({ kind }) => kind === 'balance') ?? runs[0]
  return run ? { screen: 'run', runId: run.id } : { screen: 'version', versionId: id }
}
