<script lang="ts">
  import type { Comparison } from '#shared/model/compare/comparison'
  import type { RunKind } from '#shared/model/run'
  import { exhibitsOf, overlayGroups } from '#shared/presentation/compare/present'
  import { checksTable, figuresTable } from '#shared/presentation/compare/tables'
  import { textOf } from '#shared/presentation/data-table'
  import Badge from '../../components/Badge.svelte'
  import Chart from '../../components/Chart.svelte'
  import Choice from '../../components/Choice.svelte'
  import Table from '../../components/Table.svelte'
  import { viewOf } from '../../kinds/views'
  import Changes from './Changes.svelte'
  import type { ComparisonProps } from './views'

  const { comparison, sides, ...place }: { comparison: Comparison } & ComparisonProps<RunKind> = $props()

  const CHECK_TONES = { pass: 'good', fail: 'bad', unmeasured: 'muted' } as const

  const checks = $derived(checksTable(sides))
  const anyFigures = $derived(comparison.figures.some((figures) => figures.length > 0))
  let allFigures = $derived(sides.some(({ run }) => viewOf(run.kind).comparison?.listsAllFigures))
</script>

<div class="stack">
  <Changes {sides} />
  {#each overlayGroups(sides) as group (group[0]!.tone)}
    {const View = $derived(viewOf(group[0]!.run.kind).comparison?.overview)}
    {#if View}
      <View sides={group} {...place} />
    {:else}
      {const { charts, ownCharts, tables } = $derived(exhibitsOf(group))}
      {#each charts as chart (chart.name)}<Chart {chart} />{/each}
      {#each ownCharts as alike (alike[0]!.name)}
        <div class="columns">
          {#each alike as chart (chart.name)}<Chart {chart} />{/each}
        </div>
      {/each}
      {#each tables as table (table.name)}<Table {table} />{/each}
    {/if}
  {/each}
  {#if anyFigures}
    <Table table={figuresTable(comparison, allFigures)} empty="Every figure is the same." filterable={false}>
      {#snippet actions()}
        <Choice
          label="Figures shown"
          options={[false, true]}
          labelOf={(all) => (all ? 'All' : 'Differing')}
          bind:value={allFigures}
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
