<script lang="ts">
  import type { Snippet } from 'svelte'

  /** A band above the screen, which stays for as long as what it says holds. */
  interface Props {
    label: string
    tone?: string
    actions?: Snippet
    children: Snippet
  }

  const { label, tone = 'bad', actions, children }: Props = $props()
</script>

<section aria-label={label} style:--tone="var(--{tone})">
  <div class="stack">{@render children()}</div>
  {@render actions?.()}
</section>

<style>
  section {
    display: flex;
    flex: none;
    gap: var(--space-2);
    max-height: 42vh;
    padding: var(--space-3) var(--space-4) var(--space-3) var(--space-5);
    overflow: auto;
    border-bottom: 1px solid var(--border-strong);
    background: var(--surface);
    box-shadow: inset 3px 0 var(--tone);
  }
  .stack {
    flex: 1;
    gap: var(--space-2);
    height: max-content;
    padding: var(--space-1) 0;
  }
  .stack > :global(p > strong) {
    color: var(--tone);
  }
</style>
