<script lang="ts">
  import type { EChartsType } from 'echarts/core'
  import type { Chart, Stop } from '#shared/presentation/charts/chart'
  import { chartOption } from '#shared/presentation/charts/option'
  import { stopsOf } from '#shared/presentation/charts/reading'
  import { chartTheme } from '../../app/theme'
  import { engineInTurn } from './engine'
  import { heightAt } from './height'
  import Readout from './Readout.svelte'
  import { nearestSpot, spotAfterKey, type Spot } from './spots'

  interface Props {
    chart: Chart
    cursor: number | undefined
    onpick: ((stop: Stop) => void) | undefined
    pickHint: string | undefined
  }

  let { chart, cursor = $bindable(), onpick, pickHint }: Props = $props()

  let canvas: HTMLElement
  let width = $state(0)
  let plot = $state.raw<EChartsType>()
  /** Set anew each time that the picture is drawn. */
  let locate = $state.raw<(stop: Stop) => Spot>()
  /** The stop that the user is on in this chart, as against one that shares its cursor. */
  let own = $state<number>()

  const height = $derived(heightAt(chart, width))
  const stops = $derived(stopsOf(chart))
  const active = $derived(own ?? (cursor === undefined ? -1 : stops.findIndex(({ x }) => x === cursor)))
  // A chart that nobody reads never works out its stops, which may be thousands.
  const stop = $derived(active < 0 ? undefined : stops[active])
  const spot = $derived(stop && locate?.(stop))
  const spots = $derived(locate ? stops.map(locate) : [])

  $effect(() => {
    let wanted = true
    void engineInTurn().then(({ init }) => {
      if (wanted) plot = init(canvas, null, { renderer: 'svg', width: width || 1, height })
    })
    return () => {
      wanted = false
      plot?.dispose()
    }
  })

  $effect(() => {
    const drawn = plot
    if (!drawn || width === 0) return
    if (drawn.getWidth() !== width || drawn.getHeight() !== height) drawn.resize({ width, height })
    drawn.setOption(chartOption(chart, chartTheme()), { notMerge: true })
    locate = ({ x, y }) => ({
      x: x === undefined ? x : drawn.convertToPixel({ xAxisIndex: 0 }, x),
      y: y === undefined ? y : drawn.convertToPixel({ yAxisIndex: 0 }, y),
    })
  })

  function rest(index: number | undefined): void {
    own = index
    cursor = index === undefined ? undefined : stops[index]?.x
  }

  function point({ clientX, clientY }: MouseEvent): void {
    const { left, top } = canvas.getBoundingClientRect()
    rest(nearestSpot(spots, clientX - left, clientY - top))
  }

  function pick(): void {
    if (stop) onpick?.(stop)
  }

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    if (event.key === 'Enter') {
      // Picking may move the focus to a button, which this same key would then press.
      event.preventDefault()
      return pick()
    }
    if (event.key === 'Escape') return rest(undefined)
    const next = spotAfterKey(spots, own, event.key)
    if (next === undefined) return
    event.preventDefault()
    rest(next)
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['plot', { pickable: onpick }]}
  role="application"
  aria-roledescription="chart"
  aria-label="{chart.title}. {chart.description} Read it with the arrow keys."
  tabindex="0"
  style:height="{height}px"
  bind:clientWidth={width}
  onpointermove={point}
  onpointerdown={point}
  onpointerleave={() => rest(undefined)}
  onblur={() => rest(undefined)}
  onclick={pick}
  onkeydown={press}
>
  <div class="canvas" aria-hidden="true" bind:this={canvas}></div>
  <div aria-live={own === undefined ? 'off' : 'polite'}>
    {#if stop && spot}
      <Readout {stop} {spot} {width} {height} hint={own === undefined ? undefined : pickHint} />
    {/if}
  </div>
</div>

<style>
  .plot {
    position: relative;
    border-radius: var(--radius);
    font-variant-numeric: tabular-nums;
  }
  .pickable {
    cursor: pointer;
  }
  .canvas {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
</style>
