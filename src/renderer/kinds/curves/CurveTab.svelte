<script lang="ts">
  import type { Scalar } from '#shared/model/game/inputs'
  import type { ReadingInfo } from '#shared/model/game/result'
  import type { Stop } from '#shared/presentation/charts/chart'
  import { readingChart } from '#shared/presentation/curves/charts'
  import { changingRows, readingsTable } from '#shared/presentation/curves/tables'
  import { rankedOptions } from '#shared/presentation/game/ranking'
  import { PROXY_CAVEAT } from '#shared/presentation/game/wording'
  import { showTab } from '../../app/navigation.svelte'
  import Chart from '../../components/Chart.svelte'
  import Checkbox from '../../components/Checkbox.svelte'
  import Table from '../../components/Table.svelte'
  import type { TabProps } from '../view'
  import { baselineCurveOf } from './baseline'
  import Groups from './Groups.svelte'
  import { liveCurveOf } from './live-curve'
  import LiveCurve from './LiveCurve.svelte'
  import ScanNotes from './ScanNotes.svelte'

  const { run, baseline, hasPlays }: TabProps<'balance' | 'readings'> & { hasPlays?: boolean } = $props()

  const { result } = $derived(run)
  const context = $derived({
    label: `v${run.version.number}`,
    threshold: run.settings.threshold,
    criticalPoint: result.criticalPoint,
    baseline: baselineCurveOf(run, baseline),
  })
  const others = $derived(result.readingInfo.slice(1).filter(({ by }) => by === undefined))
  const live = $derived(liveCurveOf(run))

  let cursor = $state<number>()
  let allRows = $state(false)
  const changing = $derived(changingRows(result))
  const rows = $derived(allRows ? [...result.values.keys()] : changing)

  const showPlays = (value: Scalar | undefined): void => showTab('plays', { value })

  function valueAt({ x, y }: Stop, reading: string): Scalar | undefined {
    return result.isChoice ? result.values[rankedOptions(result, reading)[y!]!.index] : x
  }
</script>

{#snippet chartOf(info: ReadingInfo)}
  <Chart
    chart={readingChart(result, info, context)}
    bind:cursor
    onpick={hasPlays ? (stop) => showPlays(valueAt(stop, info.name)) : undefined}
    pickHint={hasPlays ? 'Click to see these plays' : undefined}
  />
{/snippet}

{#if live}
  <LiveCurve curve={live} baseline={{ label: 'The last run', table: result }} />
{:else}
  {@render chartOf(result.readingInfo[0]!)}
{/if}
<ScanNotes {result} />
{#if others.length > 0}
  <div class="columns">
    {#each others as info (info.name)}{@render chartOf(info)}{/each}
  </div>
{/if}
<Groups {result} />
<Table
  table={readingsTable(result, rows)}
  subtitle={PROXY_CAVEAT}
  filterable={false}
  onpick={hasPlays ? (row) => showPlays(result.values[rows[row]!]) : undefined}
>
  {#snippet actions()}
    {#if changing.length < result.values.length}<Checkbox label="All rows" bind:checked={allRows} />{/if}
  {/snippet}
</Table>
