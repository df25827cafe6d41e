<script lang="ts">
  import { getAbortSignal } from 'svelte'
  import type { Scalar } from '#shared/model/game/inputs'
  import { query } from '../../app/query.svelte'
  import Busy from '../../components/Busy.svelte'
  import Card from '../../components/Card.svelte'
  import Empty from '../../components/Empty.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import ScaledChart from '../../components/ScaledChart.svelte'
  import { call } from '../../host/workbench'
  import { bandsChart } from './charts'
  import PlayView from './PlayView.svelte'

  /** One play, with its tracked series set among those of the others at the same value. */
  const props: { runId: string; value: Scalar; row?: Scalar; seed: number } = $props()
  const { runId, value, row, seed } = $derived(props)

  const replay = query(async () => ({
    label: `Seed ${seed}`,
    trace: await call('plays.replay', { runId, value, row, seed }),
  }))
  const SETTLE_MS = 120
  // Bands take many replays, so they wait for the slider to rest.
  const bands = query(async () => {
    const [asked, superseded] = [{ runId, value, row }, getAbortSignal()]
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS))
    return superseded.aborted ? undefined : call('plays.bands', asked)
  })
</script>

<div class="stack">
  {#if replay.problems?.[0].code === 'no-replay'}
    <Card><Empty icon="file" title="There is no log to show" detail={replay.problems[0].message} /></Card>
  {:else}
    <Loaded query={replay} label="Playing it again…">
      {#snippet children({ label, trace })}
        <PlayView
          {trace}
          {runId}
          title={label}
          omit={bands.value?.series.flatMap(({ name, along }) => [name, along ?? name]) ??
            (bands.pending ? trace.series : []).map(({ name }) => name)}
        />
        {#if bands.pending && !bands.value && trace.series.length > 0}<Busy
            label="Following the other plays…"
          />{/if}
        {#each bands.value?.series ?? [] as series (series.name)}
          <ScaledChart chart={bandsChart(series, bands.value!.seedCount, label, trace.series)} />
        {/each}
      {/snippet}
    </Loaded>
  {/if}
</div>
