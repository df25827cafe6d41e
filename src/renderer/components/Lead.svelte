<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    sentence: string
    /** Follows the sentence, more quietly. */
    aside?: string
    detail?: string
    /** For the answer of a tab, under that of its run. */
    minor?: boolean
    children?: Snippet
  }

  const { sentence, aside, detail, minor = false, children }: Props = $props()
  const LONG = 120
</script>

<div class={{ minor, long: sentence.length + (aside?.length ?? 0) > LONG }}>
  <h2>
    {sentence}
    {#if aside}<span class="muted">{aside}</span>{/if}
  </h2>
  {#if detail || children}<p class="muted">{detail} {@render children?.()}</p>{/if}
</div>

<style>
  h2 {
    max-width: 1120px;
    font-size: var(--text-lead);
    line-height: 1.3;
    letter-spacing: -0.018em;
  }
  span {
    display: inline-block;
    font-weight: 400;
  }
  .long h2 {
    font-size: calc(var(--text-lead) * 0.84);
    line-height: 1.4;
  }
  .minor h2 {
    font-size: var(--text-large);
    letter-spacing: -0.008em;
  }
  p {
    max-width: 1120px;
    margin-top: var(--space-1);
  }
</style>
