<script lang="ts">
  import type { Run } from '#shared/model/run'
  import { impactChart } from '#shared/presentation/kinds/impact/chart'
  import { correlationCaveat } from '#shared/presentation/kinds/impact/sentences'
  import { impactTable } from '#shared/presentation/kinds/impact/tables'
  import Chart from '../../components/Chart.svelte'
  import Table from '../../components/Table.svelte'
  import Beside from '../game/Beside.svelte'

  const { run }: { run: Run<'impact'> } = $props()
  const chart = $derived(impactChart(run.result))
</script>

{#if chart}<Chart {chart} />{/if}
<Beside {run} />
<Table table={impactTable(run)} />
{#each correlationCaveat(run.result) as caveat (caveat)}<p class="muted small">{caveat}</p>{/each}
