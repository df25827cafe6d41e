<script lang="ts">
  import type { Run } from '#shared/model/run'
  import { textOf } from '#shared/presentation/data-table'
  import { rankingTable } from '#shared/presentation/kinds/sensitivity/tables'
  import { tornadoChart } from '#shared/presentation/kinds/sensitivity/tornado'
  import Chart from '../../components/Chart.svelte'
  import Table from '../../components/Table.svelte'
  import Beside from '../game/Beside.svelte'

  const { run }: { run: Run<'sensitivity'> } = $props()
  const chart = $derived(tornadoChart(run.result))
</script>

{#if chart}<Chart {chart} />{/if}
<Beside {run} />
<Table table={rankingTable(run.result)}>
  {#snippet cell(value, row)}
    <span class={{ muted: run.result.influences[row]!.verdict !== 'real' }}>
      {textOf(value)}
    </span>
  {/snippet}
</Table>
