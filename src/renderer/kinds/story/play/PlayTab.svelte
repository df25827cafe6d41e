<script lang="ts">
  import { showTab } from '../../../app/navigation.svelte'
  import { query } from '../../../app/query.svelte'
  import Choice from '../../../components/Choice.svelte'
  import Lead from '../../../components/Lead.svelte'
  import Loaded from '../../../components/Loaded.svelte'
  import { call } from '../../../host/workbench'
  import type { PlayedProps } from '../played'
  import Player from './Player.svelte'
  import { startsOf } from './starts'

  const { run, focus }: PlayedProps = $props()

  const { starts, chosen } = $derived(startsOf(run.result, run.findings, focus))
  const opening = query(async () => {
    const from = chosen
    return { from, opened: await call('story.play', { runId: run.id, start: $state.snapshot(from.start) }) }
  })
</script>

<div class="row">
  <div class="grow"><Lead minor sentence={chosen.sentence} /></div>
  <div class="picker">
    <Choice
      listed
      label="Show the way to"
      options={starts}
      labelOf={({ label }) => label}
      bind:value={() => chosen, (start) => showTab('play', start.focus)}
    />
  </div>
</div>
<Loaded query={opening} label="Playing the story…">
  {#snippet children({ from, opened })}
    {#key opened}<Player {run} {from} {opened} />{/key}
  {/snippet}
</Loaded>

<style>
  .row {
    flex-wrap: nowrap;
  }
  .picker :global(select) {
    max-width: 280px;
    margin-block: -4px;
  }
</style>
