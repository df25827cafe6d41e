<script lang="ts">
  import type { Verdict } from '#shared/model/compare/comparison'
  import { capitalise } from '#shared/model/words'
  import {
    isDecided,
    type ComparedMeasure,
    type PairedScan,
  } from '#shared/presentation/curves/compare/measures'
  import { verdictRows, verdictTable } from '#shared/presentation/curves/compare/verdict-tables'
  import { textOf } from '#shared/presentation/data-table'
  import Badge from '../../components/Badge.svelte'
  import Choice from '../../components/Choice.svelte'
  import Table from '../../components/Table.svelte'
  import type { ComparisonFocus } from '../../screens/compare/views'

  interface Props {
    sides: PairedScan[]
    measures: ComparedMeasure[]
    onflips: (focus: ComparisonFocus) => void
  }

  const { sides, measures, onflips }: Props = $props()

  const ARROWS: Partial<Record<Verdict, string>> = { higher: '↑', lower: '↓' }

  let side = $derived(sides.at(-1)!)
  const rows = $derived(verdictRows([side], measures, false))
  const table = $derived(verdictTable([side], rows))
  const verdictColumn = $derived(table.columns.findLastIndex(({ key }) => key === 'verdict'))

  function pick(row: number): void {
    const { measure, value } = rows[row]!
    onflips({ tone: side.tone, output: measure.output, value })
  }
</script>

<Table
  {table}
  onpick={side.difference.isExact ? undefined : pick}
  filterable={false}
  empty="Every {side.difference.isExact ? 'figure' : 'play'} comes out the same, at every value."
>
  {#snippet actions()}
    <Choice label="Run judged" options={sides} labelOf={({ name }) => name} bind:value={side} />
  {/snippet}
  {#snippet cell(value, row, column)}
    {#if column === verdictColumn}
      {const verdict = $derived(rows[row]!.series.verdicts[rows[row]!.at]!)}
      <Badge tone={isDecided(verdict) ? 'accent' : 'muted'}>
        {#if ARROWS[verdict]}<span aria-hidden="true">{ARROWS[verdict]}</span>{/if}
        {capitalise(verdict)}
      </Badge>
    {:else}
      {textOf(value)}
    {/if}
  {/snippet}
</Table>
