<script lang="ts">
  import type { Certainty } from '#shared/model/kinds/story/result'
  import { textOf, type DataTable } from '#shared/presentation/data-table'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import Table from '../../components/Table.svelte'
  import CertaintyMark from './CertaintyMark.svelte'
  import { showWitness } from './played'

  /** A table of places that play can come to. Its last column, a witness's length, becomes a link to that. */
  interface Props {
    table: DataTable
    /** For each row, an index into `reach.witnesses`. */
    witnesses: (number | undefined)[]
  }

  const { table, witnesses }: Props = $props()

  const columns = $derived([
    ...table.columns.slice(0, -1),
    { key: 'witness', label: 'Witness', numeric: true, help: GLOSSARY.witness },
  ])
  const rows = $derived(
    table.rows.map((row, at) => [...row.slice(0, -1), witnesses[at] === undefined ? null : 'Show me how']),
  )
</script>

<Table table={{ ...table, columns, rows }} maxHeight={360}>
  {#snippet cell(value, row, column)}
    {const { key } = $derived(columns[column]!)}
    {#if key === 'certainty'}
      <CertaintyMark certainty={value as Certainty} />
    {:else if key === 'witness' && value !== null}
      <button
        type="button"
        class="link"
        aria-label="{textOf(value)}: {textOf(rows[row]![0]!)}"
        onclick={() => showWitness(witnesses[row]!)}
      >
        {textOf(value)}
      </button>
    {:else}
      {textOf(value)}
    {/if}
  {/snippet}
</Table>
