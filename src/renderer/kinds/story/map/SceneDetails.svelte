<script lang="ts">
  import type { SceneLink } from '#shared/model/kinds/story/result'
  import { count } from '#shared/model/words'
  import { wayIn } from '#shared/presentation/kinds/story/tables/topology'
  import Button from '../../../components/Button.svelte'
  import type { MapState } from './map-state.svelte'
  import NodeLinks from './NodeLinks.svelte'

  const { map, sceneLinks }: { map: MapState; sceneLinks: SceneLink[] } = $props()

  const { label, nodes } = $derived(map.box)
  const entries = $derived(sceneLinks.filter(({ to }) => to === map.graph.nodes[map.selected]!.scene))
</script>

<div>
  <h3>{label}</h3>
  <p class="muted small">A scene of {count(nodes.length, 'node')}</p>
</div>
<Button icon="branch" onclick={() => map.show(map.selected)}>Unfold</Button>
{#if entries.length > 0}
  <div>
    <h4 class="muted small medium">Entered from</h4>
    <ul>
      {#each entries as link (link.from)}<li>{link.from} <span class="muted">{wayIn(link)}</span></li>{/each}
    </ul>
  </div>
{/if}
<div>
  <h4 class="muted small medium">Nodes</h4>
  <NodeLinks {map} ids={nodes.map((node) => map.graph.nodes[node]!.id)} />
</div>

<style>
  h3 {
    font-size: var(--text-large);
  }
</style>
