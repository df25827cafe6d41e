<script lang="ts">
  import type { Stop } from '#shared/presentation/charts/chart'
  import Swatch from '../Swatch.svelte'
  import type { Spot } from './spots'

  interface Props {
    stop: Stop
    spot: Spot
    /** Of the plot. */
    width: number
    height: number
    hint: string | undefined
  }

  const { stop, spot, width, height, hint }: Props = $props()

  const GAP = 14
  let [ownWidth, ownHeight] = $state([0, 0])

  /** After the spot if there is room, or else before it. */
  function beside(at: number, size: number, room: number): number {
    return at + GAP + size <= room ? at + GAP : Math.max(0, at - GAP - size)
  }
</script>

<div
  class={spot.y === undefined ? 'upright' : spot.x === undefined ? 'level' : 'ring'}
  style:left={spot.x === undefined ? undefined : `${spot.x}px`}
  style:top={spot.y === undefined ? undefined : `${spot.y}px`}
></div>
<div
  class="readout floating small"
  bind:offsetWidth={ownWidth}
  bind:offsetHeight={ownHeight}
  style:left="{spot.x === undefined ? width - ownWidth : beside(spot.x, ownWidth, width)}px"
  style:top="{spot.y === undefined ? 36 : beside(spot.y, ownHeight, height)}px"
>
  <p><strong>{stop.title}</strong></p>
  {#each stop.rows as { label, text, tone }, index (index)}
    <p class="inline tight">
      {#if tone !== undefined}<Swatch {tone} />{/if}
      <span class="label muted truncate">{label}</span>
      <span class="value">{text}</span>
    </p>
  {/each}
  {#each stop.notes ?? [] as note, index (index)}<p class="muted">{note}</p>{/each}
  {#if hint}<p class="hint muted">{hint}</p>{/if}
</div>

<style>
  div {
    position: absolute;
    pointer-events: none;
  }
  .upright {
    top: 30px;
    bottom: 44px;
    border-left: 1px solid var(--muted);
  }
  .level {
    inset-inline: 0;
    height: 24px;
    margin-top: -12px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  .ring {
    width: 14px;
    height: 14px;
    margin: -7px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px var(--surface);
  }
  .readout {
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    width: max-content;
    max-width: min(340px, 100%);
    padding: var(--space-2) 10px;
    border-radius: 8px;
  }
  .label {
    flex: 0 0 auto;
    max-width: 170px;
  }
  .value {
    flex: 0 1 auto;
    text-align: right;
    margin-left: auto;
    padding-left: var(--space-2);
    font-weight: 500;
  }
  .hint {
    margin-top: 3px;
    padding-top: var(--space-1);
    border-top: 1px solid var(--border);
  }
</style>
