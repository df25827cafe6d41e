<script lang="ts">
  import type { Snippet } from 'svelte'

  /** A screen's heading, over content that scrolls. */
  interface Props {
    title: string
    /** Follows the title. */
    facts?: Snippet
    actions?: Snippet
    children: Snippet
  }

  const { title, facts, actions, children }: Props = $props()

  /** What led here may be gone with the last page, and the keyboard's place with it. */
  function catchFocus(scroller: HTMLElement): void {
    if (document.activeElement === document.body) scroller.focus()
  }
</script>

<svelte:head><title>{title} – Playgauge</title></svelte:head>

<div class="page">
  <div class="bar inline">
    <h1 class="truncate" {title}>{title}</h1>
    <div class="facts inline">{@render facts?.()}</div>
    {@render actions?.()}
  </div>
  <div class="scroller" tabindex="-1" {@attach catchFocus}>
    <div class="content stack">{@render children()}</div>
  </div>
</div>

<style>
  .page {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    background: var(--page);
  }
  .bar {
    flex: none;
    height: 48px;
    padding: 0 var(--space-4) 0 var(--space-5);
    border-bottom: 1px solid var(--border);
  }
  h1 {
    font-size: 14px;
  }
  .facts {
    flex: 1 0 190px;
    min-width: 0;
    overflow: hidden;
    white-space: nowrap;
  }
  .scroller {
    position: relative;
    flex: 1;
    overflow: auto;
    outline: none;
    /* Whatever takes the focus clears the status bar and a form's button. */
    scroll-padding-block: 72px;
    scrollbar-gutter: stable;
  }
  .content {
    max-width: 1680px;
    margin: 0 auto;
    padding: 20px 14px 56px var(--space-5);
  }
</style>
