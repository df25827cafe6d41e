<script lang="ts">
  import type { Output } from '#shared/model/game/inputs'
  import type { ScanResult } from '#shared/model/game/result'
  import type { Stop } from '#shared/presentation/charts/chart'
  import type { OddsView } from '#shared/presentation/exact/odds'
  import { positionsOf } from '#shared/presentation/game/swept'
  import {
    distributionChart,
    sharesChart,
    spreadChart,
  } from '#shared/presentation/kinds/balance/output-charts'
  import Chart from '../../components/Chart.svelte'
  import Choice from '../../components/Choice.svelte'
  import OddsViews from '../game/OddsViews.svelte'

  /** How one output is spread. A record shows one of its fields at a time. */
  interface Props {
    result: ScanResult
    output: Output
    index: number
    cursor?: number | undefined
  }

  let { result, output, index = $bindable(), cursor = $bindable() }: Props = $props()

  const keys = $derived(
    Object.keys(result.distributions).filter((key) =>
      output.type === 'record' ? key.startsWith(`${output.name}.`) : key === output.name,
    ),
  )
  let key = $derived(keys[0])
  let view = $state<OddsView>('exactly')
  const positions = $derived(positionsOf(result))
  const picking = {
    onpick: ({ x }: Stop) => (index = positions.indexOf(x!)),
    pickHint: 'Click to look at this value',
  }
</script>

{#snippet actions()}
  <Choice
    label="Field of {output.name}"
    listed
    options={keys}
    labelOf={(each) => each!.slice(output.name.length + 1)}
    bind:value={key}
  />
{/snippet}

{#snippet views()}
  {#if result.exact}<OddsViews bind:view />{/if}
{/snippet}

{#snippet both()}{@render actions()}{@render views()}{/snippet}

{#if key !== undefined && positions.length > 1}
  <div class="columns">
    <Chart
      chart={{
        ...spreadChart(result, key),
        rules: result.isChoice ? [] : [{ axis: 'x', at: positions[index]!, tone: 'ink', solid: true }],
      }}
      bind:cursor
      {actions}
      {...picking}
    />
    <Chart chart={distributionChart(result, key, index, view)} actions={views} />
  </div>
{:else if key !== undefined}
  <Chart chart={distributionChart(result, key, index, view)} actions={both} />
{:else if Object.hasOwn(result.shares, output.name)}
  {const chart = $derived(sharesChart(result, output.name))}
  <Chart {chart} bind:cursor {...chart.kind === 'line' ? picking : {}} />
{/if}
