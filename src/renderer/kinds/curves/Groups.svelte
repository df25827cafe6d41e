<script lang="ts">
  import type { CurvesResult } from '#shared/model/game/result'
  import { tellingIndex } from '#shared/model/game/swept'
  import { groupChart } from '#shared/presentation/curves/charts'
  import { groupTable } from '#shared/presentation/curves/tables'
  import Chart from '../../components/Chart.svelte'
  import Choice from '../../components/Choice.svelte'
  import Table from '../../components/Table.svelte'
  import ValuePicker from './ValuePicker.svelte'

  /** The readings that have `by`, each split by name at one swept value. */
  const { result }: { result: CurvesResult } = $props()

  const viewLabel = (isTable: boolean): string => (isTable ? 'Table' : 'Bars')

  const grouped = $derived(result.readingInfo.filter(({ by }) => by !== undefined))
  let index = $derived(tellingIndex(result))
  let asTable = $state(false)
</script>

{#if grouped.length > 0}
  <div class="controls">
    <ValuePicker table={result} bind:index />
    <Choice label="Shown as" options={[false, true]} labelOf={viewLabel} bind:value={asTable} />
  </div>
{/if}
{#each grouped as info (info.name)}
  {#if asTable}
    <Table table={groupTable(result, info, index)} />
  {:else}
    <Chart chart={groupChart(result, info, index)} />
  {/if}
{/each}

<style>
  .controls {
    display: flex;
    align-items: end;
    gap: var(--space-4);
    margin-bottom: calc(-1 * var(--space-2));
  }
  .controls > :global(:last-child) {
    margin-left: auto;
  }
</style>
