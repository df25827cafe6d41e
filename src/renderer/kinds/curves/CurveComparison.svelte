<script lang="ts">
  import type { Stop } from '#shared/presentation/charts/chart'
  import { differenceChart } from '#shared/presentation/curves/compare/difference-chart'
  import { measuresOf, pairedSides } from '#shared/presentation/curves/compare/measures'
  import {
    groupsFor,
    readingChart,
    readingNames,
    readingTable,
    sweepOf,
  } from '#shared/presentation/curves/compare/readings'
  import type { OddsView } from '#shared/presentation/exact/odds'
  import { comparedOddsChart, outputsWithOtherOdds } from '#shared/presentation/exact/odds-charts'
  import Chart from '../../components/Chart.svelte'
  import Choice from '../../components/Choice.svelte'
  import Table from '../../components/Table.svelte'
  import type { ComparisonFocus, ComparisonProps } from '../../screens/compare/views'
  import OddsViews from '../game/OddsViews.svelte'
  import ProgressionComparison from './ProgressionComparison.svelte'
  import Verdicts from './Verdicts.svelte'

  const { sides, showTab }: ComparisonProps<'balance' | 'readings'> = $props()

  const onflips = (focus: ComparisonFocus): void => showTab('flips', focus)

  const layoutLabel = (isApart: boolean): string => (isApart ? 'Side by side' : 'Overlaid')

  const readings = $derived(readingNames(sides))
  let reading = $derived(readings[0]!)
  let apart = $state(false)
  let cursor = $state<number>()

  const groups = $derived(groupsFor(sides, reading))
  const swept = $derived(groups.some((group) => sweepOf(group).values.length > 1))
  const paired = $derived(pairedSides(sides))
  const measures = $derived(measuresOf(paired))
  /** Follows the reading, until the user picks another. */
  let measure = $derived.by(() => {
    const { output } = groups[0]![0]!.run.result.readingInfo.find(({ name }) => name === reading)!
    return (
      measures.find((each) => each.reading === reading) ??
      measures.find(({ label }) => label === output) ??
      measures[0]
    )
  })

  const hasSeeds = $derived(paired.some(({ difference }) => !difference.isExact))
  const reshaped = $derived(outputsWithOtherOdds(sides))
  let output = $derived(reshaped[0])
  let view = $state<OddsView>('exactly')

  function pickFlips({ x }: Stop): void {
    const { isChoice, values } = sweepOf([sides[0]!, ...paired])
    const value = isChoice ? values[x!] : x
    onflips({ output: measure!.output, value: swept ? value : undefined })
  }
</script>

<div class="row toolbar">
  <Choice label="Reading" options={readings} bind:value={reading} />
  {#if swept}<Choice label="Layout" options={[false, true]} labelOf={layoutLabel} bind:value={apart} />{/if}
</div>

<div class={['columns', { apart, unlike: groups.length > 1 }]}>
  {#each groups as group, at (at)}
    {#if sweepOf(group).values.length === 1}
      <Chart chart={readingChart(group, reading)} />
    {:else if apart}
      {#each group as side (side.tone)}<Chart
          chart={readingChart(group, reading, [side])}
          bind:cursor
        />{/each}
    {:else}
      <Chart chart={readingChart(group, reading)} bind:cursor />
    {/if}
  {/each}
  {#if measure}
    <div class="difference">
      <Chart
        chart={differenceChart(paired, measure, sides[0]!)}
        bind:cursor
        onpick={hasSeeds ? pickFlips : undefined}
        pickHint={hasSeeds ? 'Click to see the seeds that flipped' : undefined}
      >
        {#snippet actions()}
          <Choice
            label="Measure"
            listed
            options={measures}
            labelOf={(each) => each!.label}
            bind:value={measure}
          />
        {/snippet}
      </Chart>
    </div>
  {/if}
</div>

{#if output !== undefined}
  <Chart chart={comparedOddsChart(sides, output, view)}>
    {#snippet actions()}
      <Choice label="Output" listed options={reshaped} bind:value={output} />
      <OddsViews bind:view />
    {/snippet}
  </Chart>
{/if}

<div class="tables">
  {#if measure}<Verdicts sides={paired} measures={swept ? [measure] : measures} {onflips} />{/if}
  {#each groups.filter((group) => swept && group.length > 1) as group, at (at)}
    <Table
      table={readingTable(group, reading)}
      empty="The runs agree at every value that they share."
      filterable={false}
    />
  {/each}
</div>
<ProgressionComparison {sides} />

<style>
  .toolbar {
    justify-content: space-between;
  }
  .toolbar:not(:has(*)) {
    display: none;
  }
  .unlike {
    align-items: start;
  }
  .difference {
    display: grid;
    min-width: 0;
  }
  .apart .difference {
    grid-column: 1 / -1;
  }
  .tables {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: var(--space-4);
  }
  .tables:not(:has(*)) {
    display: none;
  }
  .tables > :global(*) {
    flex: auto;
  }
</style>
