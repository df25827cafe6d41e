<script lang="ts">
  import { formatPlace, type Place } from '#shared/model/problem'
  import { showNode, showSource } from '../app/navigation.svelte'

  /** They lead into the run on screen, unless `runId` names another. */
  const { place, runId }: { place: Place & { node?: string }; runId?: string } = $props()
  const { file, line, node } = $derived(place)
</script>

{#if line !== undefined}
  <button type="button" class="link small" onclick={() => showSource({ file, line }, runId)}>
    {file ? formatPlace({ file, line }) : `Line ${line}`}
  </button>
{/if}
{#if node !== undefined}
  <button
    type="button"
    class="link small"
    aria-label="Show on the map: {node}"
    onclick={() => showNode(node, runId)}
  >
    Map
  </button>
{/if}

<style>
  button {
    margin-left: 6px;
  }
</style>
