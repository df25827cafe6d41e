<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { LineChart } from '#shared/presentation/charts/chart'
  import { allowsLogarithmic, withScale } from '#shared/presentation/charts/scale'
  import Chart from './Chart.svelte'
  import Choice from './Choice.svelte'

  /** A chart whose axis of values can be switched between linear and logarithmic. */
  const { chart, actions: ownActions }: { chart: LineChart; actions?: Snippet } = $props()

  let chosen = $state<boolean>()
  const isAllowed = $derived(allowsLogarithmic(chart))
  const logarithmic = $derived(isAllowed && (chosen ?? chart.y.logarithmic ?? false))
</script>

<Chart chart={withScale(chart, logarithmic)}>
  {#snippet actions()}
    {@render ownActions?.()}
    <Choice
      label="Axis of {chart.title}"
      options={isAllowed ? [false, true] : [false]}
      labelOf={(isLog) => (isLog ? 'Log' : 'Linear')}
      bind:value={() => logarithmic, (value) => (chosen = value)}
    />
  {/snippet}
</Chart>
