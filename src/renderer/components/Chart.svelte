<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Chart, Stop } from '#shared/presentation/charts/chart'
  import { legendOf } from '#shared/presentation/charts/reading'
  import Card from './Card.svelte'
  import Plot from './chart/Plot.svelte'
  import { savePng, saveSvg } from './chart/save-chart'
  import Menu from './Menu.svelte'
  import Swatch from './Swatch.svelte'

  /** A card with a chart in it. */
  interface Props {
    chart: Chart
    /** The place on x that is being read. Bind several charts to one value and they share a crosshair. */
    cursor?: number | undefined
    /** A click on a stop, or Enter. */
    onpick?: (stop: Stop) => void
    /** Says what picking does: "Click to see the plays". */
    pickHint?: string
    actions?: Snippet
    /** Goes under the plot. */
    children?: Snippet
  }

  let { chart, cursor = $bindable(), onpick, pickHint, actions: ownActions, children }: Props = $props()

  const legend = $derived(legendOf(chart))
  /** A short legend fits beside the title, unless controls are there. */
  const brief = $derived(
    !ownActions && legend.reduce((length, { label }) => length + label.length + 5, 0) <= 32,
  )
  const saves = [
    { label: 'Save as SVG', action: () => saveSvg(chart) },
    { label: 'Save as PNG', action: () => savePng(chart) },
  ]
</script>

{#snippet key()}
  {#if legend.length > 0}
    <ul class={['muted small', { brief }]}>
      {#each legend as { label, tone, look }, index (index)}
        <li class="inline tight"><Swatch {tone} {look} /><span class="truncate">{label}</span></li>
      {/each}
    </ul>
  {/if}
{/snippet}

<Card title={chart.title} subtitle={chart.subtitle}>
  {#snippet actions()}
    {#if brief}{@render key()}{/if}
    {@render ownActions?.()}
    <Menu label="Save {chart.title}" icon="download" items={saves} />
  {/snippet}
  <div class="picture">
    {#if !brief}{@render key()}{/if}
    <div class="foot">
      <Plot {chart} bind:cursor {onpick} {pickHint} />
      {@render children?.()}
    </div>
  </div>
</Card>

<style>
  .picture {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  /* Plots side by side stay level, however long their titles and legends. */
  .foot {
    margin-top: auto;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-4);
    margin-bottom: var(--space-2);
  }
  .brief {
    margin: 0;
    column-gap: var(--space-3);
  }
  li {
    max-width: min(100%, 320px);
  }
</style>
