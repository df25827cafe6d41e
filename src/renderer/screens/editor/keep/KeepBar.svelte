<script lang="ts">
  import type { Snippet } from 'svelte'
  import { versionIn } from '#shared/model/library'
  import { orderOf, type Run } from '#shared/model/run'
  import { followLibrary } from '../../../app/activity.svelte'
  import { handleCommand, shortcutOf } from '../../../app/commands.svelte'
  import { clearTroubles, reporting } from '../../../app/messages.svelte'
  import { query } from '../../../app/query.svelte'
  import { startRun } from '../../../app/running.svelte'
  import Button from '../../../components/Button.svelte'
  import { call } from '../../../host/workbench'
  import { keepAsVersion, saveCopy, saveToFiles, type Work } from './actions'

  /** What can be done with a tab's changes. */
  interface Props {
    run: Run
    /** "2 values changed". Undefined if nothing is. */
    changed: string | undefined
    /** What to say while nothing is changed. */
    invitation: string
    /** The user's file differs from the tab in a way that `changed` does not tell. */
    needsSaving?: boolean
    /** What is wrong with a field. Nothing can be kept or saved until it is put right. */
    error?: string
    work: () => Work | Promise<Work>
    ondiscard: () => void
    children?: Snippet
  }

  const { run, changed, invitation, needsSaving = false, error, work, ondiscard, children }: Props = $props()

  const file = query(() => (followLibrary(), call('editor.file', { versionId: run.version.id })))
  const path = $derived(file.value?.path)
  const isElsewhere = $derived(file.value ? versionIn(file.value)?.id !== run.version.id : false)
  const canSave = $derived(changed !== undefined || needsSaving || isElsewhere)
  const status = $derived(
    changed ?? (isElsewhere ? `v${run.version.number} is not what ${file.value!.name} holds.` : invitation),
  )
  let isBusy = $state(false)
  const isBlocked = $derived(isBusy || error !== undefined)

  async function perform(failure: string, action: (run: Run, work: Work) => Promise<void>): Promise<void> {
    if (isBlocked) return
    isBusy = true
    clearTroubles()
    const shown = run
    await reporting(failure, async () => action(shown, await work()))
    isBusy = false
  }

  const keep = (): Promise<void> => perform('No version was kept', keepAsVersion)
  const save = (): Promise<void> => perform('Saving stopped', saveToFiles)
  const copy = (): Promise<void> => perform('No copy was saved', saveCopy)

  handleCommand('run', () => (changed || error ? keep() : startRun(run.version.id, orderOf(run))))
  handleCommand('save', () => (path ? canSave && save() : copy()))
</script>

<div class="inline">
  {@render children?.()}
  {#if error}
    <p class="error grow truncate" role="alert">{error}</p>
  {:else}
    <p class={['grow truncate', { muted: !changed }]} title={status}>{status}</p>
  {/if}
  <Button variant="quiet" icon="undo" disabled={!changed && !error} onclick={ondiscard}>Discard</Button>
  {#if path}
    <Button
      variant="quiet"
      icon="download"
      label="Save a copy"
      disabled={error !== undefined}
      onclick={copy}
    />
    <Button title="{path} ({shortcutOf('save')})" disabled={!canSave || isBlocked} onclick={save}>
      Save to file
    </Button>
  {:else}
    <Button icon="download" title={shortcutOf('save')} disabled={error !== undefined} onclick={copy}>
      Save a copy
    </Button>
  {/if}
  <Button
    variant="primary"
    icon="play"
    title={shortcutOf('run')}
    disabled={!changed || isBlocked}
    onclick={keep}
  >
    Keep as version
  </Button>
</div>
