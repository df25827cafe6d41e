<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import type { Witness } from '#shared/model/kinds/story/result'
  import { unfoldWitness } from '#shared/model/kinds/story/witness'
  import type { PlayedStory } from '#shared/presentation/kinds/story/outcomes'
  import Button from '../../../components/Button.svelte'
  import { MapState } from '../map/map-state.svelte'
  import MapCanvas from '../map/MapCanvas.svelte'
  import Panes from '../map/Panes.svelte'
  import { StoryGraph } from '../map/story-graph'
  import { pathPaint } from './path-paint'
  import Steps from './Steps.svelte'
  import Variables from './Variables.svelte'

  /** `picker` chooses another witness. */
  const { story, witness, picker }: { story: PlayedStory; witness: Witness; picker: Snippet } = $props()

  const { outline, reach } = untrack(() => story)
  const graph = new StoryGraph(outline.nodes, outline.start)
  const map = new MapState(graph, graph.start)

  const steps = $derived(unfoldWitness(outline, reach, witness))
  const path = $derived(steps.map(({ node }) => graph.find(node)!))
  const moving = $derived(new Set(steps.flatMap(({ changed }) => changed)))
  const paintAt = $derived(pathPaint(story, path))
  const last = $derived(steps.length - 1)

  /** Starts again with each witness. */
  let current = $derived((void steps, 0))
  $effect.pre(() => {
    const node = path[current]!
    untrack(() => map.show(node))
  })

  function goTo(step: number): void {
    current = Math.max(0, Math.min(last, step))
  }

  /** A click on the path goes to that step. */
  function follow(): void {
    if (path.includes(map.selected)) goTo(path.indexOf(map.selected))
  }
</script>

<Panes label="Witness">
  {#snippet tools()}
    {@render picker()}
    <input type="range" aria-label="Step" min="0" max={last} bind:value={current} />
    <Button disabled={current === 0} onclick={() => goTo(current - 1)}>Back</Button>
    <Button variant="primary" onclick={() => goTo(current === last ? 0 : current + 1)}>
      {current === last ? 'Again' : 'Next'}
    </Button>
    <Button variant="quiet" disabled={current === last} onclick={() => goTo(last)}>To the end</Button>
  {/snippet}
  <Steps {witness} {steps} {graph} variables={outline.variables} {current} onstep={goTo} />
  {#if outline.variables.length > 0}
    <Variables variables={outline.variables} step={steps[current]!} before={steps[current - 1]} {moving} />
  {/if}
  <MapCanvas {map} paint={paintAt(current)} onpick={follow} />
</Panes>

<style>
  input {
    flex: 1 1 80px;
    margin: 0 var(--space-2);
  }
</style>
