<script lang="ts">
  import { innerHeight } from 'svelte/reactivity/window'
  import type { Scalar } from '#shared/model/game/inputs'
  import type { Run } from '#shared/model/run'
  import { barsHeight } from '#shared/presentation/curves/charts'
  import { scanSentence } from '#shared/presentation/curves/sentences'
  import { previewChart, previewChecks, previewTable } from '#shared/presentation/kinds/balance/preview'
  import Card from '../../../components/Card.svelte'
  import Chart from '../../../components/Chart.svelte'
  import Checks from '../../../components/Checks.svelte'
  import Problems from '../../../components/Problems.svelte'
  import Table from '../../../components/Table.svelte'
  import type { LivePreview } from './live-preview.svelte'

  const props: { run: Run<'balance'>; live: LivePreview; at: Scalar } = $props()
  // Each by itself, so that a dial that moves draws nothing until its preview has come.
  const { run, live, at } = $derived(props)

  let reading = $state(0)
  const result = $derived(live.shown?.result ?? run.result)
  const tuned = $derived({ run, result, at })
  // Bars keep room for their ghosts, so that the first move does not shift the page.
  const height = $derived(
    run.result.isChoice
      ? barsHeight(run.result.values.length, 2)
      : Math.max(250, Math.round((innerHeight.current ?? 0) / 3)),
  )
  const chart = $derived({ ...previewChart(tuned, result.readingInfo[reading]!), height })
</script>

<div class="stack" role="group" aria-label="Preview" aria-busy={live.isBehind}>
  {#if live.problems}
    <Card title="The game cannot be played with these values"><Problems problems={live.problems} /></Card>
  {:else}
    <Chart {chart}>
      <p>
        {#if live.shown?.isWhole === false}<span class="muted">Roughly:</span>{/if}
        <strong>{scanSentence(result, run.settings.threshold)}</strong>
      </p>
    </Chart>
    <Table table={previewTable(tuned)} selected={reading} onpick={(row) => (reading = row)} maxHeight={230} />
    <Checks checks={previewChecks(run, live.shown)} />
  {/if}
</div>

<style>
  p {
    margin-top: var(--space-2);
  }
</style>
