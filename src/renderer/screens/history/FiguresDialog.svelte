<script lang="ts">
  import type { Figure } from '#shared/model/figure'
  import type { Asking } from '../../app/dialogs.svelte'
  import Checkbox from '../../components/Checkbox.svelte'
  import Dialog from '../../components/Dialog.svelte'

  interface Props extends Asking<string[]> {
    figures: Figure[]
    chosen: string[]
  }

  const { figures, chosen: initial, done }: Props = $props()

  const MOST_LISTED = 400
  let chosen = $derived(initial)
  let filter = $state('')

  const listed = $derived(
    figures
      .filter(({ label, group }) => `${group} ${label}`.toLowerCase().includes(filter.trim().toLowerCase()))
      .filter(({ key }, index) => index < MOST_LISTED || initial.includes(key)),
  )
  const groups = $derived([...new Set(listed.map(({ group }) => group))])

  function set(key: string, wanted: boolean): void {
    chosen = wanted ? [...chosen, key] : chosen.filter((other) => other !== key)
  }
</script>

<Dialog
  title="Figures to follow"
  confirm="Show them"
  wide
  onconfirm={() => done([...chosen])}
  onclose={() => done()}
>
  <input type="search" aria-label="Filter the figures" placeholder="Filter" bind:value={filter} />
  <div class="groups stack">
    {#each groups as group (group)}
      <fieldset>
        <legend class="muted small">{group}</legend>
        <div class="figures-of-group">
          {#each listed.filter((figure) => figure.group === group) as { key, label } (key)}
            <Checkbox {label} bind:checked={() => chosen.includes(key), (wanted) => set(key, wanted)} />
          {/each}
        </div>
      </fieldset>
    {:else}
      <p class="muted">No figure matches the filter.</p>
    {/each}
  </div>
  {#if listed.length >= MOST_LISTED}<p class="muted small">There are more: filter to find them.</p>{/if}
</Dialog>

<style>
  .groups {
    max-height: 44vh;
    padding: 3px;
    overflow: auto;
  }
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 var(--space-1);
    font-weight: 500;
  }
  .figures-of-group {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1) var(--space-3);
  }
</style>
