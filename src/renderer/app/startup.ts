import { attempt } from '#shared/model/problem'
import { call, desktop, onEvent } from '../host/workbench'
import { loadJobs } from './activity.svelte'
import { adoptBrowserDrafts } from './browser-drafts'
import { runCommand } from './commands.svelte'
import { followDrafts } from './drafts.svelte'
import { go, HOME, rememberedRoute, type Route } from './navigation.svelte'
import { openPaths } from './open-files'
import { followSave } from './saved-files'

/** The remembered place may have been deleted since, or belong to another store. */
async function stillExists(route: Route): Promise<boolean> {
  const { ok } = await attempt(async () => {
    if (route.screen === 'run') await call('runs.get', { runId: route.runId })
    if (route.screen === 'compare')
      await Promise.all(route.runIds.map((runId) => call('runs.get', { runId })))
    if (route.screen === 'version') await call('versions.get', { versionId: route.versionId })
    if (route.screen === 'history') await call('library.versions', { specId: route.specId, limit: 1 })
  })
  return ok
}

export async function restorePlace(): Promise<void> {
  const remembered = rememberedRoute()
  const [exists] = await Promise.all([
    remembered && stillExists(remembered),
    adoptBrowserDrafts().then(followDrafts),
  ])
  go(remembered && exists ? remembered : await newestRun())
}

async function newestRun(): Promise<Route> {
  const [newest] = await call('runs.list', { limit: 1 })
  return newest ? { screen: 'run', runId: newest.id } : HOME
}

export async function listenToHost(): Promise<void> {
  onEvent((event) => {
    if (event.type === 'file-saved') followSave(event)
  })
  desktop?.onCommand(runCommand)
  desktop?.onPathsWaiting(() => void openWaitingPaths())
  await loadJobs()
  await openWaitingPaths()
}

async function openWaitingPaths(): Promise<void> {
  await openPaths(await call('app.waitingPaths', {}))
}
