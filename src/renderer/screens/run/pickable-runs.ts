import type { RunEntry } from '#shared/model/library'
import type { RunFacts } from '#shared/model/run'
import { call } from '../../host/workbench'

interface PickableRun extends Omit<RunEntry, 'hasErrors' | 'isFollowUp'>, Pick<RunFacts, 'version'> {
  spec: { name: string }
}

const MOST_VERSIONS = 100
const MOST_OTHER_RUNS = 50

/** The spec's own runs, the newest of the rest, and any that are chosen. Searching finds the others. */
export async function runsAtHand(specId: number | undefined, chosen: string[]): Promise<PickableRun[]> {
  const [own, newest] = await Promise.all([
    specId === undefined ? [] : runsOfSpec(specId),
    call('runs.list', { limit: MOST_OTHER_RUNS }),
  ])
  const byId = new Map([...own, ...newest].map((run) => [run.id, run]))
  const older = chosen.filter((id) => !byId.has(id)).map((runId) => call('runs.get', { runId }))
  return [...(await Promise.all(older)), ...byId.values()]
}

async function runsOfSpec(specId: number): Promise<PickableRun[]> {
  const [specs, { versions }] = await Promise.all([
    call('library.specs', {}),
    call('library.versions', { specId, limit: MOST_VERSIONS }),
  ])
  const spec = specs.find(({ id }) => id === specId)!
  return versions.flatMap((version) => version.runs.map((run) => ({ ...run, spec, version })))
}

export async function runsMatching(text: string): Promise<PickableRun[]> {
  const hits = await call('library.search', { text })
  return hits.map(({ spec, version, run }) => ({ ...run, spec, version }))
}
