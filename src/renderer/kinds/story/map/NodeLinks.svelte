<script lang="ts">
  import { formatInteger } from '#shared/model/words'
  import type { MapState } from './map-state.svelte'

  /** Names of nodes, each of which leads to its place on the map. */
  const { map, ids }: { map: MapState; ids: readonly string[] } = $props()

  const MOST = 30
</script>

<span class="names">
  {#each ids.slice(0, MOST) as id, at (at)}
    {const node = $derived(map.graph.find(id))}
    {#if node === undefined}
      <span class="truncate">{id} (missing)</span>
    {:else}
      <button type="button" class="link truncate" title={id} onclick={() => map.show(node)}>{id}</button>
    {/if}
  {/each}
  {#if ids.length > MOST}<span class="muted">and {formatInteger(ids.length - MOST)} more</span>{/if}
</span>

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    min-width: 0;
  }
</style>
