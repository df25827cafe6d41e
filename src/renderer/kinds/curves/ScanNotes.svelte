<script lang="ts">
  import type { CurvesResult } from '#shared/model/game/result'
  import { scanNotes } from '#shared/presentation/curves/details'

  const { result }: { result: CurvesResult } = $props()
  const notes = $derived(scanNotes(result))
</script>

{#if notes.length > 0}
  <ul class="muted" aria-label="Notes on the readings">
    {#each notes as note, index (index)}<li>{note}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 2px;
    padding-left: var(--space-3);
    border-left: 2px solid var(--border-strong);
    overflow-wrap: anywhere;
  }
</style>
