<script lang="ts">
  import { unique } from '#shared/model/collections'
  import type { Side } from '#shared/presentation/compare/sides'
  import { sharedSeries, spreadTables } from '#shared/presentation/progression/compare'
  import Choice from '../../components/Choice.svelte'
  import ScaledChart from '../../components/ScaledChart.svelte'
  import Table from '../../components/Table.svelte'

  /** The versions' percentiles side by side, and their tracked series laid over each other at one swept value. */
  const { sides }: { sides: Side<'balance' | 'readings'>[] } = $props()

  const series = $derived(sharedSeries(sides))
  const places = $derived(unique(series.map(({ where }) => where)))
  // At the ends of a sweep, a game is seldom in doubt.
  let place = $derived(places[Math.floor(places.length / 2)])
</script>

{#each spreadTables(sides) as table (table.name)}<Table {table} filterable={false} />{/each}
{#if places.length > 1}
  <div class="row">
    <span class="muted">Tracked series</span>
    <Choice label="Value of the tracked series" options={places} bind:value={place} />
  </div>
{/if}
{#if series.length > 0}
  <div class="columns">
    {#each series.filter(({ where }) => where === place) as { name, chart } (name)}<ScaledChart
        {chart}
      />{/each}
  </div>
{/if}
