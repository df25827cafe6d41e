<script lang="ts">
  import type { Matchups } from '#shared/model/kinds/phase-map/matchups'
  import type { Run } from '#shared/model/run'
  import { mapChart } from '#shared/presentation/kinds/phase-map/charts'
  import { mixChart, picksTable, ratesChart } from '#shared/presentation/kinds/phase-map/matchup-exhibits'
  import { bothSeatsMatrix, cellAt } from '#shared/presentation/kinds/phase-map/matrix'
  import { showTab } from '../../app/navigation.svelte'
  import Chart from '../../components/Chart.svelte'
  import Choice from '../../components/Choice.svelte'
  import Table from '../../components/Table.svelte'
  import Beside from '../game/Beside.svelte'
  import ReadingChoice from './ReadingChoice.svelte'

  const { run, matchups }: { run: Run<'phase-map'>; matchups: Matchups } = $props()
  const { settings, result } = $derived(run)

  let reading = $derived(settings.reading)
  let overBothSeats = $state(false)
  const showsWins = $derived(reading === settings.reading)
</script>

<Chart
  chart={showsWins && overBothSeats ? bothSeatsMatrix(result, matchups) : mapChart(run, reading)}
  onpick={(stop) => showTab('plays', cellAt(result, stop), run.id)}
  pickHint="Click to see these plays"
>
  {#snippet actions()}
    {#if showsWins}
      <Choice
        label="Seats"
        options={[false, true]}
        labelOf={(both) => (both ? 'Both seats' : 'First seat')}
        bind:value={overBothSeats}
      />
    {/if}
    <ReadingChoice readings={result.readingInfo} bind:value={reading} />
  {/snippet}
</Chart>
<Beside {run} />
<div class="columns">
  <Chart chart={ratesChart(matchups)} />
  <Chart chart={mixChart(matchups)} />
</div>
<Table table={picksTable(matchups, { narrow: true })} filterable={false} />
