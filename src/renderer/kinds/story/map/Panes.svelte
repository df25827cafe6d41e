<script lang="ts">
  import type { Snippet } from 'svelte'

  /** A card as high as the window allows, with panes side by side between a row of tools and a footer. */
  interface Props {
    label: string
    tools: Snippet
    footer?: Snippet
    children: Snippet
  }

  const { label, tools, footer, children }: Props = $props()
</script>

<section class="panel" aria-label={label}>
  <div class="row tools">{@render tools()}</div>
  <div class="panes">{@render children()}</div>
  {#if footer}<div class="row footer muted small">{@render footer()}</div>{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: max(440px, 100vh - 278px);
    overflow: hidden;
  }
  .tools {
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--border);
  }
  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .panes > :global(* + *) {
    border-left: 1px solid var(--border);
  }
  .footer {
    gap: 2px 14px;
    padding: 6px var(--space-3);
    border-top: 1px solid var(--border);
  }
</style>
