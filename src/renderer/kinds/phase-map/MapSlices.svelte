<script lang="ts">
  import type { ScanChoices } from '#shared/model/game/settings'
  import { columnScan, rowScan } from '#shared/model/kinds/phase-map/types'
  import type { Run } from '#shared/model/run'
  import type { Stop } from '#shared/presentation/charts/chart'
  import { mapChart, showsCurves } from '#shared/presentation/kinds/phase-map/charts'
  import { cellAt } from '#shared/presentation/kinds/phase-map/matrix'
  import { boundaryTable, cellsTable } from '#shared/presentation/kinds/phase-map/tables'
  import { showTab } from '../../app/navigation.svelte'
  import { measure, showRun } from '../../app/running.svelte'
  import Chart from '../../components/Chart.svelte'
  import Choice from '../../components/Choice.svelte'
  import Table from '../../components/Table.svelte'
  import Beside from '../game/Beside.svelte'
  import ReadingChoice from './ReadingChoice.svelte'

  /** A map whose cells lead to their plays, or to their row or column as a scan. */
  const { run }: { run: Run<'phase-map'> } = $props()
  const { settings, result } = $derived(run)

  type Slice = 'plays' | 'row' | 'column'
  // A map that was stored in format 1 does not say what its plays hold.
  const slices: Slice[] = $derived(result.outputs ? ['plays', 'row', 'column'] : ['row', 'column'])

  let reading = $derived(settings.reading)
  let slice = $derived(slices[0]!)

  function open(choices: ScanChoices): void {
    // A scan's threshold is that of its first reading.
    const threshold =
      settings.reading === result.readingInfo[0]!.name ? { threshold: settings.threshold } : {}
    void showRun(measure(run.version.id, { kind: 'balance', choices: { ...choices, ...threshold } }), 'curve')
  }

  function openRow(row: number): void {
    open(rowScan(settings, result.rows[row]!.value))
  }

  function openSlice(stop: Stop): void {
    const { x, y } = stop
    // Among curves, `x` is the swept value itself. In a heat map it is a column's index.
    if (showsCurves(run)) open(columnScan(settings, x!))
    else if (slice === 'plays') showTab('plays', cellAt(result, stop), run.id)
    else if (slice === 'row') openRow(y!)
    else open(columnScan(settings, result.values[x!]!))
  }
</script>

<Chart
  chart={mapChart(run, reading)}
  onpick={openSlice}
  pickHint={showsCurves(run)
    ? `Click to scan ${settings.by.param} at this value`
    : slice === 'plays'
      ? 'Click to see these plays'
      : `Click to open this ${slice} as a scan`}
>
  {#snippet actions()}
    <ReadingChoice readings={result.readingInfo} bind:value={reading} />
  {/snippet}
  {#if !showsCurves(run)}
    <div class="row muted slices">
      A click on the map opens
      <Choice
        label="What a click opens"
        options={slices}
        labelOf={(each) => `Its ${each}`}
        bind:value={slice}
      />
    </div>
  {/if}
</Chart>
<Beside {run} />
{#if result.isChoice}
  <Table table={cellsTable(run)} filterable={false} />
{:else}
  <Table
    table={boundaryTable(run)}
    subtitle="Choose a row to open it as a scan."
    filterable={false}
    onpick={openRow}
  />
{/if}

<style>
  .slices {
    margin-top: var(--space-2);
  }
</style>
