<script lang="ts">
  import type { Side } from '#shared/presentation/compare/sides'
  import { query } from '../../../app/query.svelte'
  import Choice from '../../../components/Choice.svelte'
  import Empty from '../../../components/Empty.svelte'
  import Loaded from '../../../components/Loaded.svelte'
  import { call } from '../../../host/workbench'
  import FileDiff from './FileDiff.svelte'

  const { sides }: { sides: Side[] } = $props()

  let side = $derived(sides.at(-1)!)
  const diffs = query(() =>
    call('compare.texts', { versionIds: [sides[0]!.run.version.id, side.run.version.id] }),
  )
</script>

<div class="stack">
  {#if sides.length > 2}
    <div class="row">
      <span class="muted">{sides[0]!.name} against</span>
      <Choice label="Run" options={sides.slice(1)} labelOf={({ name }) => name} bind:value={side} />
    </div>
  {/if}
  <Loaded query={diffs}>
    {#snippet children(files)}
      {#each files as file (file)}
        <FileDiff {file} />
      {:else}
        <Empty
          icon="file"
          title="The files are the same"
          detail="Both runs were made from the very same text."
        />
      {/each}
    {/snippet}
  </Loaded>
</div>
