<script lang="ts">
  import type { Snippet } from 'svelte'
  import { formatPlace, type Place } from '#shared/model/problem'
  import { showNode, showSource } from '../app/navigation.svelte'

  /** A sentence with links to its place beside it. They lead into the run on screen, unless `runId` names another. */
  interface Props {
    place: Place & { node?: string }
    runId?: string
    children: Snippet
  }

  const { place, runId, children }: Props = $props()
  const { file, line, node } = $derived(place)
</script>

<div>
  <p class="grow">{@render children()}</p>
  {#if line !== undefined}
    <button
      type="button"
      class="source link small"
      title={formatPlace({ file, line })}
      aria-label={file ? formatPlace({ file, line }) : undefined}
      onclick={() => showSource({ file, line }, runId)}
    >
      {#if file}<span class="truncate">{file.split('/').at(-1)}</span>:{line}{:else}Line {line}{/if}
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
</div>

<style>
  div {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
  }
  button {
    flex: none;
  }
  .source {
    display: flex;
    max-width: 30%;
    white-space: nowrap;
  }
</style>
