<script lang="ts">
  import { nodesSentence } from '#shared/presentation/kinds/story/sentences'
  import { nodesTable } from '#shared/presentation/kinds/story/tables/nodes'
  import { branchesTable, sceneLinksTable } from '#shared/presentation/kinds/story/tables/topology'
  import { showNode } from '../../app/navigation.svelte'
  import Lead from '../../components/Lead.svelte'
  import Table from '../../components/Table.svelte'
  import type { PlayedProps } from './played'

  const { run }: PlayedProps = $props()

  const { result } = $derived(run)
  const { outline, topology } = $derived(result)
</script>

<Lead minor sentence={nodesSentence(result)} />
<Table table={nodesTable(result)} onpick={(row) => showNode(outline.nodes[row]!.id)} />
<div class="columns">
  {#if topology.sceneLinks.length > 0}<Table table={sceneLinksTable(topology)} />{/if}
  {#if topology.parallels.length > 0}
    <Table table={branchesTable(topology)} onpick={(row) => showNode(topology.parallels[row]!.fork)} />
  {/if}
</div>

<style>
  .columns {
    align-items: start;
  }
</style>
