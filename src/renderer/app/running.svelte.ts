import type { Run, RunOrder } from '#shared/model/run'
import { call } from '../host/workbench'
import { withConsent } from './consent'
import { clearTroubles, reporting, toast } from './messages.svelte'
import { currentRoute, go, type Route } from './navigation.svelte'

let awaited = $state.raw<{ versionId: number }[]>([])

/** Whether a run of this version, ordered in this window, is the first that it is waiting for. */
export function isMeasuring(versionId: number): boolean {
  return awaited[0]?.versionId === versionId
}

/** Runs a version and leaves the screen as it is. Gives undefined, having said why, if there is no result. */
export async function measure(versionId: number, order: RunOrder): Promise<Run | undefined> {
  const plain = $state.snapshot(order)
  clearTroubles()
  const ticket = { versionId }
  awaited = [...awaited, ticket]
  const run = await reporting('The run stopped', () =>
    withConsent((allowCommand) => call('runs.start', { versionId, order: plain, allowCommand })),
  )
  awaited = awaited.filter((other) => other !== ticket)
  return run
}

/** Runs a version and shows the result: on `tab`, or else on the same tab as now if the new run has it. */
export async function startRun(versionId: number, order: RunOrder, tab?: string): Promise<Run | undefined> {
  const from = currentRoute()
  const run = await measure(versionId, order)
  if (!run) return undefined
  const now = currentRoute()
  const route: Route = {
    screen: 'run',
    runId: run.id,
    tab: tab ?? (now.screen === 'run' ? now.tab : undefined),
  }
  // Someone who has moved on in the meantime is told, and not pulled back.
  if (now === from || (now.screen === 'run' && from.screen === 'run' && now.runId === from.runId)) go(route)
  else toast(run.sentence, { label: 'Show', run: () => go(route) })
  return run
}
