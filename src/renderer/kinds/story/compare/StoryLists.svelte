<script lang="ts">
  import type { StoryDifference } from '#shared/model/compare/story-difference'
  import { formatInteger } from '#shared/model/words'
  import { storyLists } from '#shared/presentation/kinds/story/compare-lists'
  import { showNode } from '../../../app/navigation.svelte'
  import Badge from '../../../components/Badge.svelte'
  import Card from '../../../components/Card.svelte'

  interface Props {
    title: string
    story: StoryDifference
    runIds: [before: string, after: string]
  }

  const { title, story, runIds }: Props = $props()

  const SHOWN_AT_FIRST = 12

  const lists = $derived(storyLists(story))
  let opened = $state<string>()
</script>

{#if lists.length > 0}
  <Card {title}>
    <dl>
      {#each lists as { label, tone, items, isOfBaseline } (label)}
        {const shown = $derived(label === opened ? items : items.slice(0, SHOWN_AT_FIRST))}
        {const runId = $derived(runIds[isOfBaseline ? 0 : 1])}
        <dt><Badge {tone}>{label}</Badge></dt>
        <dd>
          {#each shown as { name, node }, at (at)}
            {#if node === undefined}
              <span class="truncate">{name}</span>
            {:else}
              <button type="button" class="link truncate" onclick={() => showNode(node, runId)}>
                {name}
              </button>
            {/if}
          {/each}
          {#if shown.length < items.length}
            <button type="button" class="muted" onclick={() => (opened = label)}>
              and {formatInteger(items.length - shown.length)} more
            </button>
          {/if}
        </dd>
      {/each}
    </dl>
  </Card>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: var(--space-2) var(--space-4);
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-4);
  }
</style>
