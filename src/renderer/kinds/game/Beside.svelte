<script lang="ts">
  import { sameJson } from '#shared/model/records'
  import { orderOf, type Run } from '#shared/model/run'
  import { exhibitsOf, overlayGroups } from '#shared/presentation/compare/present'
  import { sidesOf } from '#shared/presentation/compare/sides'
  import { comparerOf } from '#shared/presentation/kinds/comparers'
  import { followLibrary } from '../../app/activity.svelte'
  import { go } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import { measure } from '../../app/running.svelte'
  import Button from '../../components/Button.svelte'
  import Chart from '../../components/Chart.svelte'
  import Lead from '../../components/Lead.svelte'
  import { call } from '../../host/workbench'
  import { baselineName } from '../../screens/run/baseline-name'

  /** How a run differs from its baseline, or an offer to give the version before the same run. */
  const { run }: { run: Run } = $props()

  const VERSIONS_SEARCHED = 100

  const earlier = query(async () => {
    followLibrary()
    const [baseline, { versions }] = await Promise.all([
      call('runs.baseline', { runId: run.id }),
      call('library.versions', { specId: run.spec.id, limit: VERSIONS_SEARCHED }),
    ])
    const version = versions.find(({ number }) => number < run.version.number)
    return { baseline: baseline?.kind === run.kind ? baseline : undefined, version }
  })
  const { baseline, version } = $derived(earlier.value ?? { baseline: undefined, version: undefined })
  const baselineId = $derived(baseline?.id)
  const compared = query(async () =>
    baselineId ? call('compare.runs', { runIds: [baselineId, run.id] }) : undefined,
  )
  const comparison = $derived(compared.pending ? undefined : compared.value)
  /** Only where it shows a difference: an overlay would repeat the run's own chart. */
  const charts = $derived(
    comparison && comparerOf(run.kind).keepsOwnCharts
      ? overlayGroups(sidesOf(comparison)).flatMap((group) => exhibitsOf(group).charts)
      : [],
  )
  const lacksRun = $derived(!baseline || !sameJson(baseline.settings, run.settings))
</script>

{#if baseline && comparison}
  <Lead
    minor
    sentence="Against {baselineName(baseline, run)}: {comparison.effect}."
    detail={comparison.differences[0]!.details.join(' ')}
  >
    <button
      type="button"
      class="link"
      onclick={() => go({ screen: 'compare', runIds: [baseline.id, run.id] })}
    >
      See what changed
    </button>
  </Lead>
  {#each charts as chart (chart.name)}<Chart {chart} />{/each}
{/if}
{#if version && lacksRun}
  <div class="row">
    <Button icon="compare" onclick={() => measure(version.id, orderOf(run))}>
      Run v{version.number} with these settings
    </Button>
    <span class="muted small">to see what changed since then</span>
  </div>
{/if}
