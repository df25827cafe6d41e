<script lang="ts">
  import { GLOSSARY } from '#shared/presentation/glossary'
  import { rangeFactsAt } from '#shared/presentation/kinds/story/node-facts'
  import type { PlayedStory } from '#shared/presentation/kinds/story/outcomes'
  import Term from '../../../components/Term.svelte'

  /** `at` is the node's index in the story's outline. */
  const { story, at }: { story: PlayedStory; at: number } = $props()

  const facts = $derived(rangeFactsAt(story, at))
</script>

{#if facts.length > 0}
  <section class="small" aria-label="Values on arriving">
    <p class="muted"><Term help={GLOSSARY.ranges}>Values on arriving</Term></p>
    <dl>
      {#each facts as { name, text, basis }, index (index)}
        <dt>{name}</dt>
        <dd>{text} <span class="muted">({basis})</span></dd>
      {/each}
    </dl>
  </section>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(0, 1fr);
    gap: 2px var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
