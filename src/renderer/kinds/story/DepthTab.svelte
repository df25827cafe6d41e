<script lang="ts">
  import { depthChart } from '#shared/presentation/kinds/story/charts/depth'
  import { depthDetail } from '#shared/presentation/kinds/story/details'
  import { depthFacts, wordFacts } from '#shared/presentation/kinds/story/facts'
  import { depthSentence } from '#shared/presentation/kinds/story/sentences'
  import { lengthsTable } from '#shared/presentation/kinds/story/tables/lengths'
  import { loopsTable } from '#shared/presentation/kinds/story/tables/topology'
  import { showNode } from '../../app/navigation.svelte'
  import Chart from '../../components/Chart.svelte'
  import Lead from '../../components/Lead.svelte'
  import Table from '../../components/Table.svelte'
  import Facts from './Facts.svelte'
  import type { PlayedProps } from './played'

  const { run }: PlayedProps = $props()

  const { result } = $derived(run)
  const { depth, words } = $derived(result)
</script>

<Lead minor sentence={depthSentence(result)} detail={depthDetail(result)} />
<Chart chart={depthChart(result)} />
<Facts groups={words ? [depthFacts(result), wordFacts(words)] : [depthFacts(result)]} />
{#if depth.loops.length > 0}
  <Table table={loopsTable(depth)} onpick={(row) => showNode(depth.loops[row]![0]!)} />
{/if}
<Table table={lengthsTable(result)} filterable={false} />
