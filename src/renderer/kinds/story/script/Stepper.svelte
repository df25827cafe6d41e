<script lang="ts">
  import { formatInteger } from '#shared/model/words'
  import Badge from '../../../components/Badge.svelte'
  import Button from '../../../components/Button.svelte'
  import { compareSpots, stepFrom, type ScriptSpot } from './spots'

  /** Goes from one of some spots to the next. */
  interface Props {
    label?: string
    tone?: 'bad' | 'warning'
    noun: string
    spots: ScriptSpot[]
    at: ScriptSpot
    onstep: (to: ScriptSpot | undefined) => void
  }

  const { label, tone, noun, spots, at, onstep }: Props = $props()

  const index = $derived(spots.findIndex((spot) => compareSpots(spot, at) === 0))
  const total = $derived(formatInteger(spots.length))
</script>

<div class="inline">
  {#if label}<Badge {tone}>{label}</Badge>{/if}
  <span class="muted small figures" role="status">
    {#if spots.length === 0}No {noun}
    {:else if index >= 0}{formatInteger(index + 1)} of {total}
    {:else}in {total} {spots.length === 1 ? 'place' : 'places'}{/if}
  </span>
  {#if spots.length > 0}
    <Button
      variant="quiet"
      icon="up"
      label="Previous {noun}"
      onclick={() => onstep(stepFrom(at, spots, -1))}
    />
    <Button variant="quiet" icon="down" label="Next {noun}" onclick={() => onstep(stepFrom(at, spots, 1))} />
  {/if}
</div>

<style>
  div {
    gap: 0;
  }
  span {
    padding: 0 var(--space-1) 0 6px;
    white-space: nowrap;
  }
</style>
