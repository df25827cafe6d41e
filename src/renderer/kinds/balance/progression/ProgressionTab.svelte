<script lang="ts">
  import { tellingIndex } from '#shared/model/game/swept'
  import { percentileChart, percentileTable, personaSpreads } from '#shared/presentation/progression/personas'
  import { coursesOf, seriesChart, seriesNames } from '#shared/presentation/progression/series'
  import Chart from '../../../components/Chart.svelte'
  import ScaledChart from '../../../components/ScaledChart.svelte'
  import Table from '../../../components/Table.svelte'
  import ValuePicker from '../../curves/ValuePicker.svelte'
  import type { TabProps } from '../../view'

  const { run }: Pick<TabProps<'balance'>, 'run'> = $props()

  const { result } = $derived(run)
  let index = $derived(tellingIndex(result))
  const spreads = $derived(personaSpreads(result, index))
  const names = $derived(seriesNames(result))
</script>

{#if names.length > 0}
  <div class="columns">
    {#each names as name (name)}
      <ScaledChart chart={seriesChart(coursesOf(result, name))} />
    {/each}
  </div>
{/if}
{#if result.values.length > 1 && spreads.some(({ where }) => where)}
  <div class="row"><ValuePicker table={result} bind:index /></div>
{/if}
{#each spreads as each (each.reading)}
  {const chart = $derived(percentileChart(each))}
  <div class="columns">
    {#if chart}<Chart {chart} />{/if}
    <Table table={percentileTable(each)} />
  </div>
{/each}
