import type { Input } from '#shared/api/methods'
import type { Source } from '#shared/api/runs'
import type { FileOnDisk, Opening } from '#shared/model/library'
import { count } from '#shared/model/words'
import { call } from '../host/workbench'
import { allowsCommand, allowsFolder, commandWantedBy } from './consent'
import { clearTroubles, reporting, reportProblems, toast } from './messages.svelte'
import { currentRoute, go, type Route } from './navigation.svelte'

type Request = Input<'specs.open'>
type Opened = Extract<Opening['outcome'], { ok: true }>['value']

let startedFrom = $state.raw<Route>()

/** Files are being opened, and the user has not gone elsewhere since. */
export function isAwaitingOpening(): boolean {
  return startedFrom === currentRoute()
}

/** A spec's first version by itself, a later one beside its baseline. */
export function routeTo({ runId, baselineRunId }: Opened): Route {
  return baselineRunId === null || baselineRunId === runId
    ? { screen: 'run', runId }
    : { screen: 'compare', runIds: [baselineRunId, runId] }
}

/** Adds the specs to the library, runs them and shows what came of it. Says whether any was opened. */
export async function openSource(source: Source, encoding?: string): Promise<boolean> {
  const from = (startedFrom = currentRoute())
  clearTroubles()
  const openings = (await reporting('Nothing was opened', () => openAsking({ source, encoding }))) ?? []
  if (startedFrom === from) startedFrom = undefined

  // A file that did not open is not watched, and a browser's copy of one would be the same again.
  const retry = source.from === 'disk' ? () => openSource(source, encoding) : undefined
  const opened = openings.flatMap(({ entry, outcome }) => {
    if (!outcome.ok) reportProblems(`${entry} was not opened`, outcome.problems, retry)
    return outcome.ok ? [outcome.value] : []
  })
  const last = opened.at(-1)
  if (!last) return false
  const news = `Opened ${count(opened.length, 'spec')}.`
  if (currentRoute() !== from) toast(news, { label: 'Show', run: () => go(routeTo(last)) })
  else {
    go(routeTo(last))
    if (opened.length > 1) toast(news)
  }
  return true
}

/** In the way that it was read before. */
export function reopenFile({ path, directory, encoding }: FileOnDisk): Promise<boolean> {
  return openSource({ from: 'disk', paths: [path], root: directory }, encoding ?? undefined)
}

/** Opens again each time that the user allows something which held a spec back. */
async function openAsking(request: Request): Promise<Opening[]> {
  const openings = await call('specs.open', request)
  for (const index of openings.keys()) {
    let asked = request
    for (;;) {
      const wider = await widen(asked, openings[index]!)
      if (!wider) break
      const again = await call('specs.open', (asked = wider))
      if (again.length !== openings.length) return again
      openings[index] = again[index]!
    }
  }
  return openings
}

async function widen(request: Request, { outcome }: Opening): Promise<Request | undefined> {
  if (outcome.ok) return undefined
  const [problem] = outcome.problems
  const command = commandWantedBy(problem)
  if (command) return (await allowsCommand(command)) ? { ...request, allowCommand: command } : undefined
  const { source } = request
  const { root } = problem
  if (source.from !== 'disk' || root === undefined || root === source.root) return undefined
  return (await allowsFolder(problem, root)) ? { ...request, source: { ...source, root } } : undefined
}
