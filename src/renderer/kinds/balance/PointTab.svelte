<script lang="ts">
  import { pointTable } from '#shared/presentation/curves/tables'
  import { PROXY_CAVEAT } from '#shared/presentation/game/wording'
  import Table from '../../components/Table.svelte'
  import type { TabProps } from '../../screens/run/views'
  import Groups from './Groups.svelte'
  import { liveCurveOf } from './live-curve'
  import LiveCurve from './LiveCurve.svelte'
  import OutputCharts from './OutputCharts.svelte'
  import OutputTables from './OutputTables.svelte'
  import ScanNotes from './ScanNotes.svelte'

  const { run }: TabProps<'balance' | 'readings'> = $props()
  const live = $derived(liveCurveOf(run))
</script>

{#if live}<LiveCurve curve={live} />{/if}
<Table table={pointTable(run.result)} subtitle={PROXY_CAVEAT} />
<ScanNotes result={run.result} />
<Groups result={run.result} />
{#if run.kind === 'balance'}
  {const { result } = $derived(run)}
  <div class="columns">
    {#each result.outputs as output (output.name)}<OutputCharts {result} {output} index={0} />{/each}
  </div>
  <OutputTables {result} index={0} />
{/if}
