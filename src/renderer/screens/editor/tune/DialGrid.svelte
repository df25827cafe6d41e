<script lang="ts">
  import { dialNames } from '#shared/model/editor/dials'
  import { isNumeric, type Table as GameTable } from '#shared/model/game/inputs'
  import { textOf, type DataTable } from '#shared/presentation/data-table'
  import Table from '../../../components/Table.svelte'
  import { valueCell } from '../../../kinds/balance/value-text'
  import DialInput from './DialInput.svelte'
  import type { Dials } from './dials.svelte'

  const { dials, table }: { dials: Dials; table: GameTable } = $props()

  const names = $derived(dialNames(table))
  // Sorted and filtered by the run's values, so that a row stays in place while it is edited.
  const shown: DataTable = $derived({
    name: table.name,
    title: table.name,
    columns: table.columns.map(({ name, type }) => ({ key: name, label: name, numeric: isNumeric(type) })),
    rows: table.rows.map((row) => row.map(valueCell)),
  })
</script>

<div>
  <Table table={shown}>
    {#snippet cell(value, row, column)}
      {const name = $derived(names[row]![column])}
      {#if name !== undefined && dials.has(name)}<DialInput {dials} {name} />{:else}<span
          class="truncate"
          title={textOf(value)}
        >
          {textOf(value)}
        </span>{/if}
    {/snippet}
  </Table>
</div>

<style>
  div {
    --control-height: 24px;
    --least-digits: 3;
    --name-width: 84px;
  }
  span {
    display: block;
    max-width: 220px;
  }
  /* A wide sheet scrolls sideways past the names of its rows. */
  div :global(:is(td, th):first-child) {
    position: sticky;
    left: 0;
  }
  div :global(th:first-child) {
    z-index: 2;
  }
  div :global(td:first-child) {
    background: var(--surface);
  }
  div :global(.numeric + :is(td, th):not(.numeric, :first-child, :last-child)) {
    padding-left: var(--space-3);
  }
  div :global(:is(td, th):not(:first-child, :last-child)) {
    padding-inline: 3px;
  }
  div :global(:is(td, th):last-child) {
    padding-left: 3px;
  }
  div :global(table td:nth-child(n)) {
    padding-block: 2px;
  }
  div :global(td input) {
    padding-block: 0;
  }
</style>
