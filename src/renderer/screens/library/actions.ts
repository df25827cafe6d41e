import { versionIn, type FileOnDisk, type LibraryItem, type SpecListing } from '#shared/model/library'
import { isFollowUp } from '#shared/model/run'
import { ask } from '../../app/dialogs.svelte'
import { reporting, toast } from '../../app/messages.svelte'
import { currentRoute, go, HOME, type Route } from '../../app/navigation.svelte'
import { saveFile } from '../../app/save-file'
import type { MenuItem } from '../../components/Menu.svelte'
import { call } from '../../host/workbench'
import AnnotateDialog from './AnnotateDialog.svelte'
import MoveDialog from './MoveDialog.svelte'
import { routeToVersion } from './routes'

const RUNS_LOOKED_AT = 25

/** `note` is left out for a spec, which has only a name. */
export async function annotate(
  item: LibraryItem,
  title: string,
  label: string,
  note?: string,
): Promise<void> {
  const written = await ask(AnnotateDialog, { title, label, note })
  if (written) await reporting('That was not saved', () => call('library.annotate', { item, ...written }))
}

async function pin(specId: number, runId: string | null): Promise<void> {
  await reporting('The baseline was not changed', async () => {
    await call('library.pin', { specId, runId })
    toast(runId ? 'Other runs are now set beside this one.' : 'Runs are now set beside the version before.')
  })
}

export function pinAction(specId: number, runId: string, pinned: boolean): MenuItem {
  const label = pinned ? 'Unpin the baseline' : 'Pin as the baseline'
  return { label, icon: 'pin', action: () => pin(specId, pinned ? null : runId) }
}

export async function remove(item: LibraryItem, name: string, specId: number): Promise<void> {
  const from = currentRoute()
  await reporting(`${name} was not deleted`, async () => {
    await call('library.delete', { item })
    if (from.screen !== 'history' || item.kind === 'spec') go(await whatIsLeftOf(specId))
    const undo = async (): Promise<void> => {
      await call('library.restore', { item })
      go(from)
    }
    toast(`Deleted ${name}.`, {
      label: 'Undo',
      undoes: true,
      run: () => reporting(`${name} was not restored`, undo),
    })
  })
}

async function whatIsLeftOf(specId: number): Promise<Route> {
  const spec = (await call('library.specs', {})).find(({ id }) => id === specId)
  return spec ? routeToSpec(spec) : HOME
}

/** The version on disk, or else the newest. */
async function routeToSpec({ id, files }: SpecListing): Promise<Route> {
  const version =
    versionIn(files[0]) ?? (await call('library.versions', { specId: id, limit: 1 })).versions[0]
  return version ? routeToVersionId(version.id) : HOME
}

async function routeToVersionId(id: number): Promise<Route> {
  const runs = await call('runs.list', { versionId: id, limit: RUNS_LOOKED_AT })
  return routeToVersion({ id, runs: runs.map((run) => ({ id: run.id, isFollowUp: isFollowUp(run) })) })
}

export async function showSpec(spec: SpecListing): Promise<void> {
  await reporting(`${spec.name} could not be shown`, async () => go(await routeToSpec(spec)))
}

export async function showVersion(id: number): Promise<void> {
  await reporting('That version could not be shown', async () => go(await routeToVersionId(id)))
}

export async function forgetFile({ path, name }: FileOnDisk): Promise<void> {
  await reporting(`${name} is still watched`, async () => {
    await call('library.forgetFile', { path })
    toast(`${name} is no longer watched. Open it to have it watched again.`)
  })
}

export async function saveVersion(versionId: number): Promise<void> {
  await reporting('The files were not saved', async () => {
    const { path, bytes } = await call('versions.save', { versionId })
    saveFile(path, bytes)
  })
}

async function annotateVersion(id: number): Promise<void> {
  const version = await reporting('That version is gone', () => call('versions.get', { versionId: id }))
  if (version)
    await annotate({ kind: 'version', id }, `Label v${version.number}`, version.label, version.note)
}

async function moveVersion(versionId: number, from: number): Promise<void> {
  await reporting('The version was not moved', async () => {
    const specs = await call('library.specs', {})
    const kind = specs.find(({ id }) => id === from)?.kind
    const specId = await ask(MoveDialog, {
      specs: specs.filter((spec) => spec.id !== from && spec.kind === kind),
    })
    if (specId === undefined) return
    const { number } = await call('versions.move', { versionId, specId })
    toast(`Moved: it is v${number} there.`)
  })
}

export function versionActions(specId: number, { id, number }: { id: number; number: number }): MenuItem[] {
  const name = `v${number}`
  return [
    { label: `Label ${name}…`, icon: 'edit', action: () => annotateVersion(id) },
    { label: `Move ${name} to another spec…`, icon: 'folder', action: () => moveVersion(id, specId) },
    {
      label: `Delete ${name}`,
      icon: 'trash',
      danger: true,
      action: () => remove({ kind: 'version', id }, name, specId),
    },
  ]
}

export function specActions({ id, name }: { id: number; name: string }): MenuItem[] {
  const item = { kind: 'spec', id } as const
  return [
    { label: 'Rename the spec…', icon: 'edit', action: () => annotate(item, 'Rename the spec', name) },
    { label: 'Delete the spec', icon: 'trash', danger: true, action: () => remove(item, name, id) },
  ]
}
