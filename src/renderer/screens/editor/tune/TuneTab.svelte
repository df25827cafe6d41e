<script lang="ts">
  import type { SweepKind } from '#shared/model/run'
  import { showTab } from '../../../app/navigation.svelte'
  import { query } from '../../../app/query.svelte'
  import Button from '../../../components/Button.svelte'
  import Card from '../../../components/Card.svelte'
  import Empty from '../../../components/Empty.svelte'
  import Loaded from '../../../components/Loaded.svelte'
  import { call } from '../../../host/workbench'
  import type { TabProps } from '../../../kinds/view'
  import type { Picture } from './picture'
  import Tuner from './Tuner.svelte'

  const { run, picture }: TabProps<SweepKind> & { picture: Picture } = $props()
  const versionId = $derived(run.version.id)
  const game = query(() => call('versions.game', { versionId }))
</script>

{#snippet nothing(title: string, detail: string)}
  <Card>
    <Empty icon="sliders" {title} {detail}>
      <Button icon="edit" onclick={() => showTab('edit')}>Edit the spec</Button>
    </Empty>
  </Card>
{/snippet}

<Loaded query={game}>
  {#snippet children({ inputs, simulator })}
    {#if simulator}
      {@render nothing(
        'A game with its own simulator has no live tuning',
        'A curve can follow the hand only when Playgauge plays the game itself. Change a value in the spec and run it again.',
      )}
    {:else if inputs.params.length + inputs.tables.length === 0}
      {@render nothing(
        'This game has nothing to turn yet',
        'Move a number out of the script or rules and into params, and it becomes a slider here.',
      )}
    {:else}
      <Tuner {run} {inputs} {picture} />
    {/if}
  {/snippet}
</Loaded>
