<script lang="ts">
  import { changedValuesOf, scanToApplyWith } from '#shared/model/kinds/solve/apply'
  import type { Run } from '#shared/model/run'
  import { followLibrary } from '../../app/activity.svelte'
  import { clearTroubles, reporting } from '../../app/messages.svelte'
  import { go } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import Button from '../../components/Button.svelte'
  import { call } from '../../host/workbench'
  import { keepAsVersion, saveToFiles } from '../../screens/editor/keep/actions'

  /** Makes a solve's answer the next version. A closest miss can only be kept, and leaves the file alone. */
  const { run }: { run: Run<'solve'> } = $props()

  const file = query(() => (followLibrary(), call('editor.file', { versionId: run.version.id })))
  const { found } = $derived(run.result)
  let isBusy = $state(false)

  async function perform(action: typeof saveToFiles): Promise<void> {
    const solved = run
    isBusy = true
    clearTroubles()
    await reporting('Nothing was applied', async () =>
      action(solved, {
        changes: await call('editor.applyValues', {
          versionId: solved.version.id,
          values: changedValuesOf(solved.result),
        }),
        scan: scanToApplyWith(solved),
        show: (runId) => go({ screen: 'run', runId }),
      }),
    )
    isBusy = false
  }
</script>

{#if !found || file.value}
  <Button title="Leaves the file as it is" disabled={isBusy} onclick={() => perform(keepAsVersion)}>
    Keep as version
  </Button>
{/if}
{#if found}
  <Button
    variant="primary"
    icon="check"
    title={file.value ? `Writes to ${file.value.path}, as a new version` : 'Makes a new version'}
    disabled={isBusy || file.value === undefined}
    onclick={() => perform(file.value ? saveToFiles : keepAsVersion)}
  >
    Apply
  </Button>
{/if}
