<script lang="ts">
  import type { ExamplePicture } from '#shared/model/library'
  import { toneColour } from '../../app/theme'

  const { picture }: { picture: ExamplePicture } = $props()

  /** A rate this far from 50 has the full colour. */
  const DEEPEST_AT = 35
</script>

<span class="picture" style:color={toneColour(0)} aria-hidden="true">
  {#if 'line' in picture}
    {const points = $derived(picture.line.map(([x, y]) => `${x},${100 - y}`).join(' '))}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polygon points="{picture.line[0]![0]},100 {points} {picture.line.at(-1)![0]},100" />
      <polyline {points} />
    </svg>
  {:else if 'grid' in picture}
    <span class="grid" style:--size={picture.grid.length}>
      {#each picture.grid.flat() as rate, at (at)}
        <span
          style:background={toneColour(rate === 50 ? 'muted' : rate > 50 ? 0 : 1)}
          style:opacity={0.12 + 0.7 * Math.min(1, Math.abs(rate - 50) / DEEPEST_AT)}
        ></span>
      {/each}
    </span>
  {:else}
    <span class="bars">
      {#each picture.bars as { name, length, isBad } (name)}
        <span class="muted truncate">{name}</span>
        <span class="bar" style:width="{length}%" style:color={isBad ? toneColour('bad') : undefined}></span>
      {/each}
    </span>
  {/if}
</span>

<style>
  .picture {
    display: grid;
    grid-template: 54px / minmax(0, 1fr);
    width: 100%;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  polygon {
    fill: currentColor;
    opacity: 0.1;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(var(--size), 1fr);
    gap: 1.5px;
  }
  .grid span,
  .bar {
    border-radius: 2px;
  }
  .bars {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    place-content: center stretch;
    align-items: center;
    gap: 0 var(--space-2);
    font-size: 10.5px;
    line-height: 13.5px;
  }
  .bar {
    min-width: 2px;
    height: 8px;
    background: currentColor;
  }
</style>
