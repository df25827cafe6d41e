<script lang="ts">
  import { titleOf } from '#shared/model/run'
  import { handleCommand, shortcutOf } from '../../app/commands.svelte'
  import { go } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import { declareWhereabouts } from '../../app/whereabouts.svelte'
  import Button from '../../components/Button.svelte'
  import { call } from '../../host/workbench'
  import Page from '../../shell/Page.svelte'
  import CompareScreen from '../compare/CompareScreen.svelte'
  import ExportMenu from './ExportMenu.svelte'
  import { pickComparison } from './pick-runs'

  const { runIds }: { runIds: string[] } = $props()

  const last = query(() => call('runs.get', { runId: runIds.at(-1)! }))
  const specId = $derived(last.value?.spec.id)

  declareWhereabouts(() => ({ specId }))

  const change = (): Promise<void> => pickComparison(runIds, specId)
  function showHistory(): void {
    if (specId !== undefined) go({ screen: 'history', specId })
  }
  handleCommand('compare', change)
  handleCommand('history', showHistory)
</script>

<Page title="Comparison">
  {#snippet facts()}
    {#if last.value}<span class="muted truncate">{titleOf(last.value)}</span>{/if}
  {/snippet}
  {#snippet actions()}
    <Button variant="quiet" icon="history" title={shortcutOf('history')} onclick={showHistory}>
      History
    </Button>
    <Button icon="compare" title={shortcutOf('compare')} onclick={change}>Choose runs</Button>
    <ExportMenu selection={{ runIds, compare: true }} {specId} />
  {/snippet}
  {#key runIds.join()}<CompareScreen {runIds} />{/key}
</Page>
