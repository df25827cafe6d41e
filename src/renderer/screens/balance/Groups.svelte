<script lang="ts">
  import { groupChart } from '#shared/balance/charts'
  import type { CurvesResult } from '#shared/balance/result'
  import { groupSentence } from '#shared/balance/sentences'
  import { tellingIndex } from '#shared/balance/swept'
  import { groupTable } from '#shared/balance/tables'
  import Chart from '../../components/Chart.svelte'
  import Choice from '../../components/Choice.svelte'
  import Lead from '../../components/Lead.svelte'
  import Table from '../../components/Table.svelte'
  import ValuePicker from './ValuePicker.svelte'

  /** The readings that have `by`, each split by name at one swept value. */
  const { result }: { result: CurvesResult } = $props()

  const VIEWS = [
    { value: false, label: 'Bars' },
    { value: true, label: 'Table' },
  ]

  const grouped = $derived(result.readingInfo.filter(({ by }) => by !== undefined))
  let index = $derived(tellingIndex(result))
  let asTable = $state(false)
</script>

{#snippet actions()}
  <Choice label="Shown as" value={asTable} options={VIEWS} onpick={(picked) => (asTable = picked)} />
{/snippet}

{#each grouped as info (info.name)}
  {#if result.values.length > 1}
    <div class="head">
      <Lead minor sentence={groupSentence(result, info, index) ?? `${info.name} has no value here.`} />
      <ValuePicker table={result} bind:index />
    </div>
  {/if}
  {#if asTable}
    <Table table={groupTable(result, info, index)} {actions} />
  {:else}
    <Chart chart={groupChart(result, info, index)} {actions} />
  {/if}
{/each}

<style>
  /* The picker has a line of its own, so that a sentence which wraps does not move it from under the hand. */
  .head {
    display: flex;
    flex-direction: column-reverse;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }
  .head > :global(:last-child) {
    flex: none;
    max-width: 360px;
  }
</style>
