<script lang="ts">
  import { changesOf } from '#shared/model/kinds/solve/apply'
  import type { Run } from '#shared/model/run'
  import { solveCharts } from '#shared/presentation/kinds/solve/presenter'
  import { checksTable, numbersTable } from '#shared/presentation/kinds/solve/tables'
  import Chart from '../../components/Chart.svelte'
  import Table from '../../components/Table.svelte'
  import Beside from '../game/Beside.svelte'
  import ApplyButton from './ApplyButton.svelte'

  const { run }: { run: Run<'solve'> } = $props()
</script>

<Table table={numbersTable(run)}>
  {#snippet actions()}
    {#if changesOf(run.result).length > 0}<ApplyButton {run} />{/if}
  {/snippet}
</Table>
{#each solveCharts(run.result) as chart (chart.name)}<Chart {chart} />{/each}
<Table table={checksTable(run.result)} />
<Beside {run} />
