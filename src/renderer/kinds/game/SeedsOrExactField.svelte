<script lang="ts">
  import { playedSeeds } from '#shared/model/game/seeds'
  import type { SeedsOrExact } from '#shared/model/game/settings'
  import ExactField from './ExactField.svelte'
  import SeedsField from './SeedsField.svelte'

  interface Props {
    seeds: SeedsOrExact
    before: SeedsOrExact
    isScript: boolean | undefined
  }

  let { seeds = $bindable(), before, isScript }: Props = $props()
</script>

<ExactField {isScript} otherwise={playedSeeds(before)} bind:seeds />
{#if seeds !== 'exact'}<SeedsField before={playedSeeds(before)} bind:seeds />{/if}
