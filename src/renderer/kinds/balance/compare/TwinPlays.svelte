<script lang="ts">
  import type { Scalar } from '#shared/model/game/inputs'
  import type { Side } from '#shared/presentation/compare/sides'
  import { trackedCharts, type Twin } from '#shared/presentation/curves/compare/twins'
  import { query } from '../../../app/query.svelte'
  import Chart from '../../../components/Chart.svelte'
  import Loaded from '../../../components/Loaded.svelte'
  import { call } from '../../../host/workbench'
  import TwinLogs from './TwinLogs.svelte'

  interface Props {
    baseline: Side
    side: Side
    value: Scalar
    seed: number
  }

  const { baseline, side, value, seed }: Props = $props()

  const replayed = query(async () => {
    const play = { value, seed }
    const replay = async ({ run, name, tone }: Side): Promise<Twin> => ({
      name,
      tone,
      trace: await call('plays.replay', { runId: run.id, ...play }),
    })
    return { seed: play.seed, twins: await Promise.all([replay(baseline), replay(side)]) }
  })
</script>

<div class="stack">
  <Loaded query={replayed} label="Playing it again…">
    {#snippet children({ seed, twins })}
      {#key twins}<TwinLogs {seed} {twins} />{/key}
      <div class="columns">
        {#each trackedCharts(twins) as chart (chart.name)}<Chart {chart} />{/each}
      </div>
    {/snippet}
  </Loaded>
</div>
