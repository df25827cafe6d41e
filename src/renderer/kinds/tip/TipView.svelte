<script lang="ts">
  import type { Run } from '#shared/model/run'
  import { tipChart } from '#shared/presentation/kinds/tip/chart'
  import { probesTable } from '#shared/presentation/kinds/tip/tables'
  import Chart from '../../components/Chart.svelte'
  import Table from '../../components/Table.svelte'
  import Beside from '../game/Beside.svelte'

  const { run }: { run: Run<'tip'> } = $props()
</script>

<Chart chart={tipChart(run)} />
<Beside {run} />
<Table table={probesTable(run.result)} filterable={false} />
