import type { Draft, Edit } from '#shared/api/drafts'
import type { DialValues } from '#shared/model/editor/dials'
import { withLineFeeds } from '#shared/model/line-ends'
import { attempt } from '#shared/model/problem'
import { call, desktop } from '../host/workbench'
import { HOME, rememberedRoute, type Route } from './navigation.svelte'
import { Remembered } from './remembered.svelte'

/**
 * Earlier releases kept drafts in the browser's storage, by a spec's id. This moves those that belong to
 * this store into it. The desktop has a storage for each store, but in a browser all stores on one port share
 * it, so there a draft needs evidence. One without it waits for its own store.
 */
export async function adoptBrowserDrafts(): Promise<void> {
  await adopt<Edit[]>(
    'drafts',
    (specId, edits) => edits.map((value) => ({ specId, kind: 'edit', name: value.path, value })),
    async (specId, edits) =>
      (await Promise.all(edits.map((edit) => startsFromSpec(edit, specId)))).every(Boolean),
  )
  await adopt<DialValues>(
    'dials',
    (specId, values) =>
      Object.entries(values).map(([name, value]) => ({ specId, kind: 'dial', name, value })),
    wasOnScreen,
  )
}

async function adopt<Left>(
  key: string,
  draftsIn: (specId: number, left: Left) => Draft[],
  belongs: (specId: number, left: Left) => Promise<boolean>,
): Promise<void> {
  const storage = new Remembered<Record<string, Left>>(key, {})
  for (const [id, left] of Object.entries(storage.current)) {
    await attempt(async () => {
      const drafts = draftsIn(Number(id), left)
      if (drafts.length > 0) {
        if (!desktop && !(await belongs(Number(id), left))) return
        await call('drafts.put', { drafts, writer: key })
      }
      storage.current = Object.fromEntries(Object.entries(storage.current).filter(([other]) => other !== id))
    })
  }
}

async function startsFromSpec({ path, base, version }: Edit, specId: number): Promise<boolean> {
  const { versions } = await call('library.versions', { specId, limit: Number.MAX_SAFE_INTEGER })
  const versionId = versions.find(({ number }) => number === version)?.id
  const files = versionId === undefined ? [] : await call('versions.files', { versionId })
  return files.some((file) => file.path === path && file.text !== null && withLineFeeds(file.text) === base)
}

/** A dial names no version, but the run that the old release showed last is in only one store. */
async function wasOnScreen(specId: number): Promise<boolean> {
  const route = new Remembered<Route | null>('route-with-dials', null)
  route.current ??= rememberedRoute() ?? HOME
  if (route.current.screen !== 'run') return false
  return (await call('runs.get', { runId: route.current.runId })).spec.id === specId
}
