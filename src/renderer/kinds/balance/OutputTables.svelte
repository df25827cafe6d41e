<script lang="ts">
  import type { ScanResult } from '#shared/model/game/result'
  import { oddsTables } from '#shared/presentation/exact/odds-tables'
  import { outputTables } from '#shared/presentation/kinds/balance/output-tables'
  import Choice from '../../components/Choice.svelte'
  import Table from '../../components/Table.svelte'

  const { result, index }: { result: ScanResult; index: number } = $props()

  const odds = $derived(oddsTables(result, index))
  let chosen = $state<string>()
  const shown = $derived(odds.find(({ name }) => name === chosen) ?? odds[0])
</script>

{#if shown}
  <Table table={shown} filterable={false}>
    {#snippet actions()}
      <Choice
        label="Output"
        options={odds}
        labelOf={({ columns }) => columns[0]!.label}
        bind:value={() => shown, ({ name }) => (chosen = name)}
      />
    {/snippet}
  </Table>
{/if}
{#each outputTables(result, index) as table (table.name)}<Table {table} />{/each}
