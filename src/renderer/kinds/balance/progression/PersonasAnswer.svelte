<script lang="ts">
  import type { Run } from '#shared/model/run'
  import { hasProgression } from '#shared/presentation/progression/present'
  import Card from '../../../components/Card.svelte'
  import Empty from '../../../components/Empty.svelte'
  import ProgressionTab from './ProgressionTab.svelte'

  const { run }: { run: Run<'balance'> } = $props()
</script>

{#if hasProgression(run.result)}
  <ProgressionTab {run} />
{:else}
  <Card>
    <Empty
      title="These personas have no progression to show"
      detail="Add a reading that is one mean, median or percentile, such as median(days), or call track() each day."
    />
  </Card>
{/if}
