<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    tabs: { id: string; label: string }[]
    selected: string
    onselect: (id: string) => void
    /** Picks among the views of the selected tab, and follows the tabs. */
    views?: Snippet
    /** Goes at the far end of the row. */
    aside?: Snippet
    /** The selected tab's panel. */
    children: Snippet
  }

  const { label, tabs, selected, onselect, views, aside, children }: Props = $props()
  const uid = $props.id()

  let started = false

  // What led to another tab is gone with the old panel, and the keyboard's place with it.
  $effect(() => {
    const tab = document.getElementById(`${uid}-${selected}`)
    if (started && document.activeElement === document.body) tab?.focus()
    started = true
  })

  function step(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    const { id } = tabs.at(to % tabs.length)!
    onselect(id)
    document.getElementById(`${uid}-${id}`)?.focus()
  }
</script>

<div class="stack">
  <div class="bar">
    <div role="tablist" aria-label={label}>
      {#each tabs as tab, index (tab.id)}
        <button
          type="button"
          role="tab"
          id="{uid}-{tab.id}"
          aria-selected={tab.id === selected}
          aria-controls="{uid}-panel"
          tabindex={tab.id === selected ? 0 : -1}
          onclick={() => onselect(tab.id)}
          onkeydown={(event) => step(event, index)}
        >
          {tab.label}
        </button>
      {/each}
    </div>
    <div class="views">{@render views?.()}</div>
    {@render aside?.()}
  </div>
  <div role="tabpanel" id="{uid}-panel" aria-labelledby="{uid}-{selected}">{@render children()}</div>
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap-reverse;
    align-items: center;
    gap: 2px var(--space-4);
    box-shadow: inset 0 -1px var(--border);
  }
  .views {
    display: flex;
    flex: 1;
    padding-left: var(--space-2);
  }
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0 18px;
  }
  button {
    padding: var(--space-2) 0;
    border-bottom: 2px solid transparent;
    color: var(--muted);
    font-weight: 500;
    white-space: nowrap;
  }
  button:hover,
  [aria-selected='true'] {
    color: var(--ink);
  }
  button[aria-selected='true'] {
    border-color: var(--accent);
  }
</style>
