<script lang="ts">
  import { toneColour } from '../../../app/theme'
  import Icon from '../../../components/Icon.svelte'
  import Swatch from '../../../components/Swatch.svelte'
  import { fillOpacity, type Paint } from './paint'
  import type { MapView } from './views'

  /** The paint's colours, and the marks that the view has on it. */
  const { paint, view }: { paint: Paint; view: MapView } = $props()

  const marks = $derived(new Set(view.boxes.flatMap(({ nodes }) => paint.box(nodes).mark ?? [])))
</script>

{#each paint.legend as { label, tone, look, strength }, at (at)}
  <span class="entry">
    {#if look}
      <Swatch {tone} {look} />
    {:else}
      <span class="box" style:color={toneColour(tone)}>
        <span style:opacity={fillOpacity(strength)}></span>
      </span>
    {/if}
    {label}
  </span>
{/each}
{#each marks as { icon, tone, label } (label)}
  <span class="entry"><span style:color={toneColour(tone)}><Icon name={icon} size={13} /></span>{label}</span>
{/each}

<style>
  .entry {
    display: inline-flex;
    align-items: center;
    gap: 5px;
  }
  .box {
    display: grid;
    width: 16px;
    height: 11px;
    border: 1px solid;
    border-radius: 3px;
  }
  .box span {
    background: currentColor;
  }
</style>
