<script lang="ts" generics="Played extends Seeds">
  import type { Seeds } from '#shared/model/game/settings'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import Checkbox from '../../components/Checkbox.svelte'

  /** Offers exact odds in place of seeds, if the game can have them. */
  interface Props {
    seeds: Played | 'exact'
    /** The seeds to go back to. */
    otherwise: Played
    isScript: boolean | undefined
  }

  let { seeds = $bindable(), otherwise, isScript }: Props = $props()
</script>

{#if isScript}
  <div>
    <Checkbox
      label="Exact odds"
      bind:checked={() => seeds === 'exact', (isExact) => (seeds = isExact ? 'exact' : otherwise)}
    />
    {#if seeds === 'exact'}<p class="muted small">{GLOSSARY.exactOdds}</p>{/if}
  </div>
{/if}
