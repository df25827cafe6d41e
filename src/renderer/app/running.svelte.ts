import type { Run, RunOrder } from '#shared/model/run'
import { qualifiedAnswer } from '#shared/presentation/overrides'
import { call } from '../host/workbench'
import { withConsent } from './consent'
import { clearTroubles, reporting, toast } from './messages.svelte'
import { currentRoute, go, type Route } from './navigation.svelte'

let awaited = $state.raw<{ versionId: number }[]>([])

/** Whether a run of this version, ordered in this window, is the first that it is waiting for. */
export function isMeasuring(versionId: number): boolean {
  return awaited[0]?.versionId === versionId
}

async function awaitRun(
  versionId: number,
  ask: Parameters<typeof withConsent<Run>>[0],
): Promise<Run | undefined> {
  clearTroubles()
  const ticket = { versionId }
  awaited = [...awaited, ticket]
  const run = await reporting('The run stopped', () => withConsent(ask))
  awaited = awaited.filter((other) => other !== ticket)
  return run
}

/**
 * Runs a version and leaves the screen as it is. Gives undefined, having said why, if there is no result.
 * `formOf` is the id of the run whose form the user filled in.
 */
export function measure(versionId: number, order: RunOrder, formOf?: string): Promise<Run | undefined> {
  const plain = $state.snapshot(order)
  return awaitRun(versionId, (allowCommand) =>
    call('runs.start', { versionId, order: plain, formOf, allowCommand }),
  )
}

/** The same, for a run again without some of its overrides. */
export function release(
  { id, version }: Pick<Run, 'id' | 'version'>,
  keys: string[],
): Promise<Run | undefined> {
  return awaitRun(version.id, (allowCommand) => call('runs.release', { runId: id, keys, allowCommand }))
}

/** Runs a version and shows the result. */
export function startRun(versionId: number, order: RunOrder, formOf?: string): Promise<Run | undefined> {
  return showRun(measure(versionId, order, formOf))
}

/** Shows a run once it is made: on `tab`, or else on the same tab as now if the new run has it. */
export async function showRun(made: Promise<Run | undefined>, tab?: string): Promise<Run | undefined> {
  const from = currentRoute()
  const run = await made
  if (!run) return undefined
  const now = currentRoute()
  const route: Route = {
    screen: 'run',
    runId: run.id,
    tab: tab ?? (now.screen === 'run' ? now.tab : undefined),
  }
  // Someone who has moved on in the meantime is told, and not pulled back.
  if (now === from || (now.screen === 'run' && from.screen === 'run' && now.runId === from.runId)) go(route)
  else toast(qualifiedAnswer(run), { label: 'Show', run: () => go(route) })
  return run
}
