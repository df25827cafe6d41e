<script lang="ts">
  import type { BoxBounds, MapLayout, MapPoint } from './layout'

  /** The whole map in small, with the part that is `seen`. It is a shortcut for the pointer only. */
  const { layout, seen, ongo }: { layout: MapLayout; seen: BoxBounds; ongo: (middle: MapPoint) => void } =
    $props()

  const LONGEST_SIDE = 112
  const scale = $derived(LONGEST_SIDE / Math.max(layout.width, layout.height))
  const outlineOf = ({ x, y, width, height }: BoxBounds): string =>
    `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}Z`

  function go(event: PointerEvent & { currentTarget: Element }): void {
    if (event.buttons !== 1) return
    event.currentTarget.setPointerCapture(event.pointerId)
    const { left, top } = event.currentTarget.getBoundingClientRect()
    ongo({ x: (event.x - left) / scale, y: (event.y - top) / scale })
  }
</script>

<svg
  viewBox="0 0 {layout.width} {layout.height}"
  width={layout.width * scale}
  height={layout.height * scale}
  aria-hidden="true"
  onpointerdown={go}
  onpointermove={go}
>
  <path class="boxes" d={layout.frames.map(outlineOf).join('')} />
  <path class="seen" d={outlineOf(seen)} />
</svg>

<style>
  svg {
    position: absolute;
    right: 14px;
    bottom: 50px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--border);
    cursor: pointer;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .boxes {
    fill: var(--muted);
    opacity: 0.55;
  }
  .seen {
    fill: var(--accent);
    fill-opacity: 0.1;
    stroke: var(--accent);
  }
</style>
