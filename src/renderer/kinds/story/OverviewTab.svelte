<script lang="ts">
  import { oddsChart } from '#shared/presentation/kinds/story/charts/odds'
  import { coverageFact, sizeFacts, wordFacts } from '#shared/presentation/kinds/story/facts'
  import { linesFacts } from '#shared/presentation/kinds/story/lines'
  import { outcomesOf } from '#shared/presentation/kinds/story/outcomes'
  import { deadEndsOf, deadEndsTable, endingsTable } from '#shared/presentation/kinds/story/tables/endings'
  import Chart from '../../components/Chart.svelte'
  import Facts from './Facts.svelte'
  import type { PlayedProps } from './played'
  import ProjectCard from './project/ProjectCard.svelte'
  import WitnessTable from './WitnessTable.svelte'

  const { run }: PlayedProps = $props()

  const { result } = $derived(run)
  const { words, coverage, lines } = $derived(result)
  const outcomes = $derived(outcomesOf(result))
  const deadEnds = $derived(deadEndsOf(result))
  const reading = $derived([
    ...(words ? wordFacts(words) : []),
    ...(coverage ? [coverageFact(coverage)] : []),
  ])
</script>

<Chart chart={oddsChart(result)} />
<WitnessTable table={endingsTable(result)} witnesses={outcomes.map(({ witness }) => witness)} />
{#if deadEnds.length > 0}<WitnessTable table={deadEndsTable(result)} witnesses={deadEnds} />{/if}
<Facts
  groups={[sizeFacts(result), lines ? linesFacts(lines) : [], reading].filter(({ length }) => length > 0)}
/>
<ProjectCard {run} />
