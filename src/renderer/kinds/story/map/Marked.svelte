<script lang="ts">
  import { splitAtMatches } from './search'

  /** A text with what the search found in it marked. */
  const { text, pattern }: { text: string; pattern: RegExp | undefined } = $props()
</script>

{#each splitAtMatches(text, pattern) as piece, at (at)}{#if at % 2 === 1}<mark>
      {piece}
    </mark>{:else}{piece}{/if}{/each}

<style>
  mark {
    border-radius: 2px;
    background: color-mix(in srgb, var(--accent) 22%, transparent);
    box-shadow: 0 1.5px 0 var(--accent);
    color: var(--ink);
  }
</style>
