<script lang="ts">
  import type { Snippet } from 'svelte'
  import { placeBeside } from './popover'

  interface Props {
    help: string
    /** For a term that also does something, as a column's heading sorts. */
    onclick?: () => void
    children: Snippet
  }

  const { help, onclick, children }: Props = $props()
  const uid = $props.id()
  let anchor: HTMLElement
  let open = $state(false)

  function show(tip: HTMLElement): void {
    tip.showPopover()
    placeBeside(tip, anchor)
  }
</script>

<button
  type="button"
  bind:this={anchor}
  aria-describedby={open ? uid : undefined}
  {onclick}
  onpointerenter={() => (open = true)}
  onpointerleave={() => (open = false)}
  onfocus={() => (open = true)}
  onblur={() => (open = false)}
  onkeydown={({ key }) => key === 'Escape' && (open = false)}
>
  {@render children()}
</button>{#if open}<span id={uid} class="floating" role="tooltip" popover="manual" {@attach show}>
    {help}
  </span>{/if}

<style>
  button {
    border-radius: 2px;
    text-decoration: underline dotted var(--muted) 1px;
    text-underline-offset: 3px;
    cursor: help;
  }
  span {
    max-width: 300px;
    padding: var(--space-2) 10px;
    border-radius: var(--radius);
    font: var(--text-small) / 1.5 var(--font);
    letter-spacing: 0;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
