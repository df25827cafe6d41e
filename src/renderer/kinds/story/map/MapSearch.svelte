<script lang="ts">
  import { formatInteger } from '#shared/model/words'
  import Button from '../../../components/Button.svelte'
  import type { MapState } from './map-state.svelte'
  import { patternFor, searchNodes } from './search'

  /** Goes to the best match as the user types, and to the next on Enter. */
  let { map, matches = $bindable() }: { map: MapState; matches: number[] } = $props()

  let text = $state('')
  let at = $state(0)

  function goTo(match: number): void {
    if (matches.length === 0) return
    at = (match + matches.length) % matches.length
    map.show(matches[at]!)
  }

  function search(typed: string): void {
    text = typed
    map.pattern = patternFor(typed)
    matches = searchNodes(map.graph.nodes, map.pattern)
    goTo(0)
  }
</script>

<input
  type="search"
  placeholder="Find a node or text"
  aria-label="Find on the map"
  maxlength="1000"
  spellcheck="false"
  bind:value={() => text, search}
  onkeydown={({ key, shiftKey, isComposing }) =>
    key === 'Enter' && !isComposing && goTo(at + (shiftKey ? -1 : 1))}
/>
<span class="muted small figures" role="status">
  {#if matches.length > 0}
    {formatInteger(at + 1)} of {formatInteger(matches.length)}
  {:else if text.trim()}
    No match
  {/if}
</span>
{#if matches.length > 1}<Button
    variant="quiet"
    icon="down"
    label="Next match"
    onclick={() => goTo(at + 1)}
  />{/if}

<style>
  input {
    width: clamp(170px, 22%, 280px);
  }
</style>
