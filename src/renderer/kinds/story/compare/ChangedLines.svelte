<script lang="ts">
  import type { Side } from '#shared/presentation/compare/sides'
  import { textOf } from '#shared/presentation/data-table'
  import { lineChanges, lineChangesTable } from '#shared/presentation/kinds/story/compare-lines'
  import { showTab } from '../../../app/navigation.svelte'
  import Badge from '../../../components/Badge.svelte'
  import Table from '../../../components/Table.svelte'

  const { sides }: { sides: readonly Side[] } = $props()

  const changes = $derived(lineChanges(sides))
  const table = $derived(lineChangesTable(sides))

  function show(row: number): void {
    const { file, line, node, side } = changes[row]!
    showTab('script', { file, line, node }, side.run.id)
  }
</script>

{#if changes.length > 0}
  <Table {table} onpick={show}>
    {#snippet cell(value, row, column)}
      {#if table.columns[column]!.key === 'now'}
        <Badge tone={changes[row]!.now === 'dead' ? 'bad' : 'good'}>{textOf(value)}</Badge>
      {:else}{textOf(value)}{/if}
    {/snippet}
  </Table>
{/if}
