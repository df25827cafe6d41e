<script lang="ts">
  import { flushSync, type Snippet } from 'svelte'
  import Button from '../../../components/Button.svelte'
  import type { BoxBounds, MapLayout, MapPoint } from './layout'
  import MiniMap from './MiniMap.svelte'

  /** Pans by scrolling or dragging, and zooms by its buttons, by + and −, or by the wheel with Ctrl. */
  const { layout, children }: { layout: MapLayout; children: Snippet } = $props()

  const LARGEST = 2
  const SMALLEST_LEGIBLE = 0.72
  const COMFORTABLE = 0.92
  const STEP = 1.25
  const DRAG_STARTS_AT = 4
  /** How near to the edge something may be and still count as in view. */
  const CLEARANCE = 56

  let scroller: HTMLElement
  let sheet: HTMLElement
  let scale = $state(1)
  let grip: MapPoint | undefined
  let dragging = $state(false)
  /** The part of the layout that is in view. */
  let seen = $state.raw<BoxBounds>()
  const partial = $derived(seen && (seen.width < layout.width / 2 || seen.height < layout.height / 2))

  const fitting = (): number =>
    Math.min(1, (scroller.offsetWidth - 2) / layout.width, (scroller.offsetHeight - 2) / layout.height)

  function middle(): MapPoint {
    const { left, top } = scroller.getBoundingClientRect()
    return { x: left + scroller.clientWidth / 2, y: top + scroller.clientHeight / 2 }
  }

  function look(): void {
    const { x, y } = offCentre({ x: 0, y: 0 })
    seen = {
      x: -x / scale,
      y: -y / scale,
      width: scroller.clientWidth / scale,
      height: scroller.clientHeight / scale,
    }
  }

  /** A narrower window would otherwise cut off the right of the map alone. */
  function keepCentre(): void {
    if (seen) scroller.scrollBy(offCentre(seen).x, 0)
    look()
  }

  /** What is at `fixed` on the screen stays there. */
  function zoomTo(wanted: number, fixed = middle()): void {
    const before = sheet.getBoundingClientRect()
    const factor = Math.max(fitting() / STEP, Math.min(LARGEST, wanted)) / scale
    flushSync(() => (scale *= factor))
    const after = sheet.getBoundingClientRect()
    scroller.scrollBy(
      after.left + (fixed.x - before.left) * factor - fixed.x,
      after.top + (fixed.y - before.top) * factor - fixed.y,
    )
    look()
  }

  /** Shows the whole if it can be read, and otherwise what is around `frame`. */
  export function open(frame: BoxBounds): void {
    zoomTo(fitting() >= SMALLEST_LEGIBLE ? fitting() : COMFORTABLE)
    centre(frame, 'auto')
  }

  export function reveal(frame: BoxBounds): void {
    const { x, y } = offCentre(frame)
    const roomX = scroller.clientWidth / 2 - (frame.width * scale) / 2
    if (Math.abs(x) <= roomX && Math.abs(y) <= scroller.clientHeight / 2 - CLEARANCE) return
    centre(frame, matchMedia('(prefers-reduced-motion)').matches ? 'auto' : 'smooth')
  }

  function offCentre({ x, y }: MapPoint): MapPoint {
    const { left, top } = sheet.getBoundingClientRect()
    return { x: left + x * scale - middle().x, y: top + y * scale - middle().y }
  }

  function centre(point: MapPoint, behavior: 'auto' | 'smooth'): void {
    const { x, y } = offCentre(point)
    scroller.scrollBy({ left: x, top: y, behavior })
  }

  function turn(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return
    event.preventDefault()
    zoomTo(scale * STEP ** -Math.max(-1, Math.min(1, event.deltaY / 25)), event)
  }

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const wanted = { '+': scale * STEP, '=': scale * STEP, '-': scale / STEP, '0': fitting() }[event.key]
    if (wanted !== undefined) zoomTo(wanted)
  }

  /** A finger and a scroll bar pan by themselves. */
  function grab(event: PointerEvent): void {
    const onBar =
      event.target === scroller &&
      (event.offsetX >= scroller.clientWidth || event.offsetY >= scroller.clientHeight)
    grip = onBar || event.pointerType === 'touch' ? undefined : event
  }

  function drag(event: PointerEvent): void {
    if (!grip || event.buttons !== 1) return
    const [x, y] = [grip.x - event.x, grip.y - event.y]
    if (!dragging && Math.hypot(x, y) < DRAG_STARTS_AT) return
    // Capturing the pointer also keeps the release from being a click on a box.
    scroller.setPointerCapture(event.pointerId)
    scroller.scrollBy(x, y)
    ;[grip, dragging] = [event, true]
  }
</script>

<svelte:window
  onresize={keepCentre}
  onpointermove={drag}
  onpointerup={() => ([grip, dragging] = [undefined, false])}
/>

<div class="viewport">
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <div
    class={['scroller', { dragging }]}
    bind:this={scroller}
    onscroll={look}
    onwheel={turn}
    onkeydown={press}
    onpointerdown={grab}
  >
    <div
      class="sheet"
      style:width="{layout.width * scale}px"
      style:height="{layout.height * scale}px"
      bind:this={sheet}
    >
      <div
        class="content"
        style:width="{layout.width}px"
        style:height="{layout.height}px"
        style:scale
        style:--hairline="{1 / scale}px"
      >
        {@render children()}
      </div>
    </div>
  </div>
  {#if seen && partial}<MiniMap {layout} {seen} ongo={(middle) => centre(middle, 'auto')} />{/if}
  <div class="zoom">
    <Button variant="quiet" icon="minus" label="Zoom out" onclick={() => zoomTo(scale / STEP)} />
    <Button variant="quiet" title="Show the whole map" onclick={() => zoomTo(fitting())}>Fit</Button>
    <Button variant="quiet" icon="plus" label="Zoom in" onclick={() => zoomTo(scale * STEP)} />
  </div>
</div>

<style>
  .viewport,
  .scroller {
    position: absolute;
    inset: 0;
  }
  .scroller {
    display: flex;
    overflow: auto;
    overflow-anchor: none;
    cursor: grab;
    user-select: none;
  }
  .dragging {
    cursor: grabbing;
  }
  .sheet {
    flex: none;
    margin: auto;
    overflow: clip;
  }
  .content {
    position: relative;
    transform-origin: 0 0;
  }
  .zoom {
    position: absolute;
    right: 14px;
    bottom: 14px;
    display: flex;
    border: 1px solid var(--border);
    border-radius: calc(var(--radius) + 1px);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
</style>
