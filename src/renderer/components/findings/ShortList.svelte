<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte'
  import { formatInteger } from '#shared/model/words'

  /** The first of a list, with the way to more of it. `row` gives an `li`. */
  interface Props {
    label?: string
    items: Item[]
    first: number
    row: Snippet<[Item]>
  }

  const { label, items, first, row }: Props = $props()

  const PAGE = 100

  let pages = $state(0)
  // One more row takes no more room than the button would.
  const shown = $derived(items.length === first + 1 ? items.length : first + pages * PAGE)
  const hidden = $derived(items.length - shown)
</script>

<ul aria-label={label}>
  {#each items.slice(0, shown) as item, index (index)}{@render row(item)}{/each}
</ul>
{#if hidden > 0 || pages > 0}
  <p class="small">
    <button type="button" class="link" onclick={() => (pages = hidden > 0 ? pages + 1 : 0)}>
      {#if hidden > PAGE}
        Show {PAGE} of {formatInteger(hidden)} more
      {:else if hidden > 0}
        Show {hidden} more
      {:else}
        Show fewer
      {/if}
    </button>
  </p>
{/if}
