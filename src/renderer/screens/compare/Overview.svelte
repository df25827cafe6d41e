<script lang="ts">
  import type { Comparison } from '#shared/model/compare/comparison'
  import { sidesOfKind, type Side } from '#shared/presentation/compare/sides'
  import { checksTable, figuresTable } from '#shared/presentation/compare/tables'
  import { chartsBeside, tuningOverlay } from '#shared/presentation/compare/tuning'
  import { textOf } from '#shared/presentation/data-table'
  import Badge from '../../components/Badge.svelte'
  import Chart from '../../components/Chart.svelte'
  import Choice from '../../components/Choice.svelte'
  import Table from '../../components/Table.svelte'
  import Changes from './Changes.svelte'
  import Curves from './Curves.svelte'
  import type { FlipFocus } from './flips/focus'
  import Stories from './story/Stories.svelte'

  interface Props {
    comparison: Comparison
    sides: Side[]
    onflips: (focus: FlipFocus) => void
  }

  const { comparison, sides, onflips }: Props = $props()

  const CHECK_TONES = { pass: 'good', fail: 'bad', unmeasured: 'muted' } as const

  const curves = $derived(sidesOfKind(sides, 'balance', 'readings'))
  const overlay = $derived(tuningOverlay(sides))
  const beside = $derived(chartsBeside(sides))
  const checks = $derived(checksTable(sides))
  const anyFigures = $derived(comparison.figures.some((figures) => figures.length > 0))
  let allFigures = $derived(curves.length > 0)
</script>

<div class="stack">
  <Changes {sides} />
  {#if curves.length > 0}<Curves sides={curves} {onflips} />{/if}
  {#if sidesOfKind(sides, 'story').length > 0}<Stories {sides} />{/if}
  {#each overlay.charts as chart (chart.name)}<Chart {chart} />{/each}
  {#if beside.length > 0}
    <div class="columns">
      {#each beside as chart (chart.name)}<Chart {chart} />{/each}
    </div>
  {/if}
  {#each overlay.tables as table (table.name)}<Table {table} />{/each}
  {#if anyFigures}
    <Table table={figuresTable(comparison, allFigures)} empty="Every figure is the same." filterable={false}>
      {#snippet actions()}
        <Choice
          label="Figures shown"
          value={allFigures}
          options={[
            { value: false, label: 'Differing' },
            { value: true, label: 'All' },
          ]}
          onpick={(all) => (allFigures = all)}
        />
      {/snippet}
    </Table>
  {/if}
  {#if checks.rows.length > 0}
    <Table table={checks}>
      {#snippet cell(value, row, column)}
        {const check = $derived(
          sides[column - 1]?.run.checks.find(({ text }) => text === checks.rows[row]![0]),
        )}
        {#if check}
          <span title={check.detail}><Badge tone={CHECK_TONES[check.status]}>{textOf(value)}</Badge></span>
        {:else}
          {textOf(value)}
        {/if}
      {/snippet}
    </Table>
  {/if}
</div>
