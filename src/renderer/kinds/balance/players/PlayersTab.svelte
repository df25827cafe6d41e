<script lang="ts">
  import { tellingIndex } from '#shared/model/game/swept'
  import { learningChart, optionsTable, strategyTable } from '#shared/presentation/players/exhibits'
  import { trainingSentence, verdictSentences } from '#shared/presentation/players/sentences'
  import Chart from '../../../components/Chart.svelte'
  import Choice from '../../../components/Choice.svelte'
  import Lead from '../../../components/Lead.svelte'
  import Table from '../../../components/Table.svelte'
  import ValuePicker from '../../curves/ValuePicker.svelte'
  import type { TabProps } from '../../view'

  const { run }: TabProps<'balance'> = $props()

  const { result } = $derived(run)
  const names = $derived(Object.keys(result.players!))
  let name = $derived(names.find((each) => each === result.param) ?? names[0]!)
  let index = $derived(tellingIndex(result))
  const report = $derived(result.players![name]![index]!)
  const options = $derived(optionsTable(name, report))
  const strategy = $derived(strategyTable(name, report))
  const detail = $derived(
    {
      random: 'It learns nothing, and takes each option as often as any other.',
      casual: 'It plays as the trained player does, but picks at random now and then.',
      trained: verdictSentences(name, report).join(' '),
    }[report.skill],
  )
</script>

<div class="head">
  <Lead minor sentence={trainingSentence(name, report)} {detail} />
  {#if names.length > 1}<Choice label="Player" options={names} bind:value={name} />{/if}
  <ValuePicker table={result} bind:index />
</div>
<div class="columns">
  {#if report.learning}<Chart chart={learningChart(name, report, report.learning)} />{/if}
  {#if options}<Table table={options} />{/if}
</div>
{#if strategy}
  <Table table={strategy} />
{:else if report.skill === 'trained' && report.decisions > 0}
  <p class="muted">
    {name} meets too many situations to list its strategy. Open one of the plays to see what it thought at each
    decision.
  </p>
{/if}

<style>
  .head {
    display: flex;
    align-items: flex-end;
    gap: var(--space-5);
  }
  .head > :global(:first-child) {
    flex: 1;
  }
</style>
