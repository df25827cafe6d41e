<script lang="ts">
  import { pointTable } from '#shared/presentation/curves/tables'
  import { PROXY_CAVEAT } from '#shared/presentation/game/wording'
  import Table from '../../components/Table.svelte'
  import type { Run } from '#shared/model/run'
  import Groups from './Groups.svelte'
  import { liveCurveOf } from './live-curve'
  import LiveCurve from './LiveCurve.svelte'
  import ScanNotes from './ScanNotes.svelte'

  const { run }: { run: Run<'balance' | 'readings'> } = $props()
  const live = $derived(liveCurveOf(run))
</script>

{#if live}<LiveCurve curve={live} />{/if}
<Table table={pointTable(run.result)} subtitle={PROXY_CAVEAT} />
<ScanNotes result={run.result} />
<Groups result={run.result} />
