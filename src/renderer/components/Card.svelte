<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title?: string
    subtitle?: string
    /** The content reaches the card's edges. */
    flush?: boolean
    actions?: Snippet
    children: Snippet
  }

  const { title, subtitle, flush = false, actions, children }: Props = $props()
</script>

<section class="panel">
  {#if title || actions}
    <div class="head">
      <div class="title">
        {#if title}<h2>{title}</h2>{/if}
      </div>
      {#if actions}<div class="row actions">{@render actions()}</div>{/if}
      {#if subtitle}<p class="muted small">{subtitle}</p>{/if}
    </div>
  {/if}
  <div class={['body', { flush }]}>{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: var(--space-1) var(--space-3);
    padding: 14px var(--space-4) var(--space-3);
  }
  .title {
    flex: 1 1 110px;
    min-width: 0;
  }
  p {
    flex-basis: 100%;
  }
  .actions {
    margin: -4px -4px -4px 0;
  }
  .body {
    flex: 1 1 auto;
    padding: var(--space-4);
  }
  .head + .body {
    padding-top: 0;
  }
  .body.flush {
    padding: 0;
    overflow: hidden;
    border-radius: 0 0 var(--radius-large) var(--radius-large);
  }
</style>
