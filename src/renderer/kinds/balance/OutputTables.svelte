<script lang="ts">
  import type { ScanResult } from '#shared/model/game/result'
  import { outputTables } from '#shared/presentation/kinds/balance/output-tables'
  import Table from '../../components/Table.svelte'

  const { result, index }: { result: ScanResult; index: number } = $props()
</script>

{#each outputTables(result, index) as table (table.name)}<Table {table} />{/each}
