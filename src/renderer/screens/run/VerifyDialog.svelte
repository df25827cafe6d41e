<script lang="ts">
  import type { Verification } from '#shared/api/runs'
  import type { DataTable } from '#shared/presentation/data-table'
  import type { Asking } from '../../app/dialogs.svelte'
  import Dialog from '../../components/Dialog.svelte'
  import Table from '../../components/Table.svelte'

  const { verification, done }: Asking<never> & { verification: Verification } = $props()

  const show = (value: unknown): string | null =>
    value === undefined ? null : typeof value === 'string' ? value : JSON.stringify(value)
  const table: DataTable = $derived({
    name: 'differences',
    title: 'The first differences',
    columns: [
      { key: 'path', label: 'Where' },
      { key: 'stored', label: 'Stored' },
      { key: 'fresh', label: 'Now' },
    ],
    rows: verification.differences.map(({ path, stored, fresh }) => [path, show(stored), show(fresh)]),
  })
</script>

{#if verification.matches}
  <Dialog title="It matches to the digit" onclose={() => done()}>
    <p>The run was made again from its stored files and settings, and gave the same result.</p>
  </Dialog>
{:else}
  <Dialog title="It does not match" wide onclose={() => done()}>
    <p>
      The run was made again from its stored files and settings, and gave another result. That happens when a
      simulator depends on more than its seed, or when another release of Playgauge made the run.
    </p>
    <Table {table} maxHeight={260} />
  </Dialog>
{/if}
