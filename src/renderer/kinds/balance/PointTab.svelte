<script lang="ts">
  import PointReadings from '../curves/PointReadings.svelte'
  import type { TabProps } from '../view'
  import OutputCharts from './OutputCharts.svelte'
  import OutputTables from './OutputTables.svelte'

  const { run }: Pick<TabProps<'balance'>, 'run'> = $props()
  const { result } = $derived(run)
</script>

<PointReadings {run} />
<div class="columns">
  {#each result.outputs as output (output.name)}<OutputCharts {result} {output} index={0} />{/each}
</div>
<OutputTables {result} index={0} />
