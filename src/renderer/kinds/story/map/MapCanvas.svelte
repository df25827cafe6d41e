<script lang="ts">
  import { getAbortSignal, tick } from 'svelte'
  import { query } from '../../../app/query.svelte'
  import Loaded from '../../../components/Loaded.svelte'
  import { draw } from './draw'
  import type { MapState } from './map-state.svelte'
  import MapBox from './MapBox.svelte'
  import MapLinks from './MapLinks.svelte'
  import { boxAfterKey } from './move'
  import type { Paint } from './paint'
  import Viewport from './Viewport.svelte'

  interface Props {
    map: MapState
    paint: Paint
    /** The nodes that a search has found. */
    found?: ReadonlySet<number>
  }

  const { map, paint, found }: Props = $props()

  // The last drawing stays on screen until the next is ready, so all below goes by its view and not the map's.
  const drawn = query(() => draw(map.view, getAbortSignal()))
  const view = $derived(drawn.value?.view)
  const selected = $derived(view?.boxOf.get(map.selected))
  const frame = $derived(selected === undefined ? undefined : drawn.value!.frames[selected])

  let canvas: HTMLElement
  let viewport = $state<Viewport>()
  let opened: typeof view

  $effect(() => {
    if (!viewport || !frame || view !== map.view) return
    const [place, target, fresh] = [viewport, frame, opened !== view]
    opened = view
    const typing = canvas.querySelector('[role="group"]:focus-within')
    void tick().then(() => {
      if (fresh) place.open(target)
      else place.reveal(target)
      if (typing) canvas.querySelector<HTMLElement>('[aria-current="true"]')?.focus({ preventScroll: true })
    })
  })

  function pick(box: number): void {
    map.pick(view!.boxes[box]!.nodes[0]!)
  }

  function press(event: KeyboardEvent, from: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const to = boxAfterKey(drawn.value!.frames, from, event.key)
    if (to === undefined) return
    event.preventDefault()
    pick(to)
  }
</script>

<div class="canvas" bind:this={canvas} aria-busy={drawn.pending}>
  <Loaded query={drawn} label="Laying out the map…">
    {#snippet children(drawing)}
      <Viewport layout={drawing} bind:this={viewport}>
        <MapLinks {drawing} {paint} {selected} />
        <div
          role="group"
          aria-label="Map of the story. Move with the arrow keys, and zoom with plus and minus."
        >
          {#each drawing.view.boxes as box, at (at)}
            <MapBox
              {box}
              frame={drawing.frames[at]!}
              look={paint.box(box.nodes)}
              folded={drawing.view.level === 'scenes'}
              found={box.nodes.some((node) => found?.has(node))}
              aria-current={at === selected}
              tabindex={at === (selected ?? 0) ? 0 : -1}
              onclick={() => pick(at)}
              ondblclick={() => map.show(map.selected)}
              onkeydown={(event) => press(event, at)}
            />
          {/each}
        </div>
      </Viewport>
    {/snippet}
  </Loaded>
</div>

<style>
  .canvas {
    position: relative;
    display: grid;
    flex: 1;
    place-content: center;
    min-width: 0;
    background: radial-gradient(var(--border) 1px, transparent 1.25px) 0 0 / 16px 16px var(--page);
  }
  [aria-busy='true'] :global(.viewport) {
    opacity: 0.4;
    /* A quick layout passes without a flicker. */
    transition: opacity 0.2s 0.4s;
  }
</style>
