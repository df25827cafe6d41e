<script lang="ts">
  import type { ScanChoices } from '#shared/model/game/settings'
  import { columnScan, rowScan } from '#shared/model/kinds/phase-map/types'
  import type { Run } from '#shared/model/run'
  import type { Stop } from '#shared/presentation/charts/chart'
  import { mapChart, showsCurves } from '#shared/presentation/kinds/phase-map/charts'
  import { boundaryTable } from '#shared/presentation/kinds/phase-map/tables'
  import { measure, showRun } from '../../app/running.svelte'
  import Chart from '../../components/Chart.svelte'
  import Choice from '../../components/Choice.svelte'
  import Table from '../../components/Table.svelte'
  import Beside from '../game/Beside.svelte'

  const { run }: { run: Run<'phase-map'> } = $props()
  const { settings, result } = $derived(run)

  const SLICES = ['row', 'column'] as const

  let reading = $derived(settings.reading)
  let slice = $state<'row' | 'column'>('row')

  function open(choices: ScanChoices): void {
    // A scan's threshold is that of its first reading.
    const threshold =
      settings.reading === result.readingInfo[0]!.name ? { threshold: settings.threshold } : {}
    void showRun(measure(run.version.id, { kind: 'balance', choices: { ...choices, ...threshold } }), 'curve')
  }

  function openRow(row: number): void {
    open(rowScan(settings, result.rows[row]!.value))
  }

  function openSlice({ x, y }: Stop): void {
    // Among curves, `x` is the swept value itself. In a heat map it is a column's index.
    if (showsCurves(run)) open(columnScan(settings, x!))
    else if (slice === 'row') openRow(y!)
    else open(columnScan(settings, result.values[x!]!))
  }
</script>

<Chart
  chart={mapChart(run, reading)}
  onpick={openSlice}
  pickHint={showsCurves(run)
    ? `Click to scan ${settings.by.param} at this value`
    : `Click to open this ${slice} as a scan`}
>
  {#snippet actions()}
    <Choice
      label="Reading shown"
      listed
      options={result.readingInfo.map(({ name }) => name)}
      bind:value={reading}
    />
  {/snippet}
  {#if !showsCurves(run)}
    <div class="row muted slices">
      A click on the map opens
      <Choice
        label="What a click opens"
        options={SLICES}
        labelOf={(each) => `Its ${each}`}
        bind:value={slice}
      />
    </div>
  {/if}
</Chart>
<Beside {run} />
<Table
  table={boundaryTable(run)}
  subtitle="Choose a row to open it as a scan."
  filterable={false}
  onpick={openRow}
/>

<style>
  .slices {
    margin-top: var(--space-2);
  }
</style>
