<script lang="ts">
  import type { Run } from '#shared/model/run'
  import MapSlices from './MapSlices.svelte'
  import MatchupsView from './MatchupsView.svelte'

  const { run }: { run: Run<'phase-map'> } = $props()
</script>

{#if run.result.matchups}
  <MatchupsView {run} matchups={run.result.matchups} />
{:else}
  <MapSlices {run} />
{/if}
