<script lang="ts">
  import type { Fact } from '#shared/presentation/kinds/story/facts'
  import Term from '../../components/Term.svelte'
  import CertaintyMark from './CertaintyMark.svelte'

  /** Figures in tiles: a row for each group, or one row for all where there is room. */
  const { groups }: { groups: Fact[][] } = $props()

  /** In pixels, by the length of its figure. */
  const widthOf = ({ text }: Fact): number => Math.max(124, 32 + 12 * text.length)
</script>

<div class="groups">
  {#each groups as facts, at (at)}
    {const width = $derived(facts.reduce((sum, fact) => sum + widthOf(fact), 2))}
    <dl class="panel" style:flex="{width} 1 {width + 30 * facts.length}px">
      {#each facts as fact (fact.label)}
        {const { label, text, note, certainty, help } = $derived(fact)}
        <div style:flex-basis="{widthOf(fact)}px">
          <dt class="muted small">
            {#if help}<Term {help}>{label}</Term>{:else}{label}{/if}
          </dt>
          <dd class="figure figures">{text}</dd>
          <dd class="note muted small">{note}</dd>
          <dd class="certainty"><CertaintyMark {certainty} /></dd>
        </div>
      {/each}
    </dl>
  {/each}
</div>

<style>
  .groups,
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
  }
  dl {
    gap: 0;
    min-width: 0;
    overflow: hidden;
  }
  dl > div {
    display: flex;
    flex-direction: column;
    flex-grow: 1;
    max-width: 100%;
    padding: var(--space-3) var(--space-4) 10px;
    box-shadow:
      -1px 0 var(--border),
      0 -1px var(--border);
  }
  dt {
    font-weight: 500;
    white-space: nowrap;
  }
  .figure {
    font-size: 20px;
    font-weight: 600;
    letter-spacing: -0.02em;
    white-space: nowrap;
  }
  .certainty {
    margin: var(--space-1) 0 2px -1px;
  }
  .note {
    flex: 1;
    contain: inline-size;
  }
</style>
