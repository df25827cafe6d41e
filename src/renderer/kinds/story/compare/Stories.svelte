<script lang="ts">
  import { storyCharts } from '#shared/presentation/kinds/story/compare-charts'
  import { choiceVerdictsTable } from '#shared/presentation/kinds/story/compare-lists'
  import { showNode } from '../../../app/navigation.svelte'
  import Chart from '../../../components/Chart.svelte'
  import Table from '../../../components/Table.svelte'
  import type { ComparisonProps } from '../../../screens/compare/views'
  import ChangedLines from './ChangedLines.svelte'
  import DiffMap from './DiffMap.svelte'
  import StoryLists from './StoryLists.svelte'

  const { sides }: ComparisonProps<'story'> = $props()

  const verdicts = $derived(choiceVerdictsTable(sides))
  const places = $derived(
    sides.flatMap(
      ({ run, difference }) => difference?.story?.verdicts.map(({ node }) => [node, run.id] as const) ?? [],
    ),
  )
</script>

<ChangedLines {sides} />
{#each sides as side (side.tone)}
  {const story = $derived(side.difference?.story)}
  {#if story}
    <StoryLists
      title={sides.length > 2 ? `Endings and nodes in ${side.name}` : 'Endings and nodes'}
      {story}
      runIds={[sides[0]!.run.id, side.run.id]}
    />
    {#if [story.nodesAdded, story.nodesRemoved, story.nodesChanged, story.nodesRenamed].some((ids) => ids.length > 0)}
      <DiffMap before={sides[0]!} after={side} difference={story} />
    {/if}
  {/if}
{/each}
<div class="columns">
  {#each storyCharts(sides) as chart (chart.name)}<Chart {chart} />{/each}
</div>
{#if verdicts.rows.length > 0}<Table table={verdicts} onpick={(row) => showNode(...places[row]!)} />{/if}
