<script lang="ts">
  import type { ChoiceVerdict } from '#shared/model/kinds/story/result'
  import { textOf } from '#shared/presentation/data-table'
  import { widthChart } from '#shared/presentation/kinds/story/charts/depth'
  import { widthFacts } from '#shared/presentation/kinds/story/facts'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import { VERDICTS } from '#shared/presentation/kinds/story/labels'
  import { verdictOf } from '#shared/presentation/kinds/story/node-facts'
  import { changesSentence, choicesSentence } from '#shared/presentation/kinds/story/sentences'
  import { choiceEffectsTable, choicesOf } from '#shared/presentation/kinds/story/tables/choices'
  import { showNode } from '../../app/navigation.svelte'
  import Chart from '../../components/Chart.svelte'
  import Choice from '../../components/Choice.svelte'
  import Lead from '../../components/Lead.svelte'
  import Table from '../../components/Table.svelte'
  import Facts from './Facts.svelte'
  import type { PlayedProps } from './played'
  import VerdictMark from './VerdictMark.svelte'

  const { run }: PlayedProps = $props()

  const { result } = $derived(run)
  const all = $derived(choicesOf(result.outline))
  const found = $derived(new Set(Object.values(result.verdicts)))
  const verdicts = $derived((Object.keys(VERDICTS) as ChoiceVerdict[]).filter((each) => found.has(each)))
  const labelOf = (verdict: ChoiceVerdict | undefined): string => (verdict ? VERDICTS[verdict] : 'All')

  let only = $state<ChoiceVerdict>()
  const shown = $derived(only ? all.filter(({ choice }) => verdictOf(result, choice) === only) : all)
  const table = $derived(choiceEffectsTable(result, shown))
  const changes = $derived(changesSentence(result))
  const chart = $derived(widthChart(result))
</script>

<Lead
  minor
  sentence={changes ?? choicesSentence(result)}
  detail={changes ? choicesSentence(result) : GLOSSARY.verdict}
/>
<Table {table} filterable={all.length > 15} onpick={(row) => showNode(shown[row]!.node)}>
  {#snippet actions()}
    {#if found.size > 1}
      <Choice label="Verdicts shown" options={[undefined, ...verdicts]} {labelOf} bind:value={only} />
    {/if}
  {/snippet}
  {#snippet cell(value, row, column)}
    {#if table.columns[column]!.key === 'verdict'}
      <VerdictMark verdict={verdictOf(result, shown[row]!.choice)} />
    {:else}
      {textOf(value)}
    {/if}
  {/snippet}
</Table>
<Facts groups={[widthFacts(result)]} />
{#if chart}<Chart {chart} />{/if}
