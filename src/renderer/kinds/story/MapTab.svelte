<script lang="ts">
  import { untrack } from 'svelte'
  import { mapSentence } from '#shared/presentation/kinds/story/sentences'
  import { Remembered } from '../../app/remembered.svelte'
  import Choice from '../../components/Choice.svelte'
  import Lead from '../../components/Lead.svelte'
  import Remedies from '../../components/Remedies.svelte'
  import type { Remedy } from '../../components/remedy'
  import { MapState } from './map/map-state.svelte'
  import NodeDetails from './map/NodeDetails.svelte'
  import { StoryGraph } from './map/story-graph'
  import { COLOURINGS, colouringsOf, storyPaint, type Colouring } from './map/story-paints'
  import StoryMap from './map/StoryMap.svelte'
  import { showWitness, type PlayedProps } from './played'
  import { beatRemedy } from './project/beats'
  import { nodeRemedies } from './project/remedies'

  const { run, focus }: PlayedProps = $props()

  const story = untrack(() => run.result)
  const { outline, reach, topology } = story
  const graph = new StoryGraph(outline.nodes, outline.start)
  const map = $derived(new MapState(graph, graph.find(focus.node)))

  const colourings = colouringsOf(story)
  const preferred = new Remembered<Colouring>('map-colouring', 'visit')
  const colouring = $derived(colourings.includes(preferred.current) ? preferred.current : colourings[0]!)

  const witness = $derived(
    reach.witnesses.findIndex(({ last }) => reach.trail[last]!.node === outline.nodes[map.selected]!.id),
  )

  function remediesAt(node: string): Remedy[] {
    const { ending, ignore } = nodeRemedies(run, node)
    return [ending, ignore, beatRemedy(run, node)].filter((remedy) => remedy !== undefined)
  }
</script>

<Lead
  minor
  sentence={mapSentence(story)}
  aside={map.view.level === 'scenes' && colouring !== 'tension'
    ? 'A scene shows its highest node.'
    : undefined}
/>
<StoryMap label="Map" {map} paint={storyPaint(story, colouring)} sceneLinks={topology.sceneLinks}>
  {#snippet actions()}
    <span class="muted small" aria-hidden="true">Colour</span>
    <Choice
      listed
      label="Colour by"
      options={colourings}
      labelOf={(each) => COLOURINGS[each]}
      bind:value={() => colouring, (picked) => (preferred.current = picked)}
    />
  {/snippet}
  {#snippet details(at)}
    <NodeDetails {story} runId={run.id} {at} {map}>
      {#if witness >= 0}
        <button type="button" class="link small" onclick={() => showWitness(witness)}>Show me how</button>
      {/if}
      {#snippet actions()}<Remedies remedies={remediesAt(outline.nodes[at]!.id)} />{/snippet}
    </NodeDetails>
  {/snippet}
</StoryMap>
