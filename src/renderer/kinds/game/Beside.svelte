<script lang="ts">
  import { isTuning, type TuningKind } from '#shared/model/kinds/tuning'
  import { sameJson } from '#shared/model/records'
  import { orderOf, type Run } from '#shared/model/run'
  import { overlayTunings, tellTuningChange } from '#shared/presentation/kinds/compare-tuning'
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
  const { run }: { run: Run<TuningKind> } = $props()

  const VERSIONS_SEARCHED = 100

  const earlier = query(async () => {
    followLibrary()
    const [baseline, { versions }] = await Promise.all([
      call('runs.baseline', { runId: run.id }),
      call('library.versions', { specId: run.spec.id, limit: VERSIONS_SEARCHED }),
    ])
    const version = versions.find(({ number }) => number < run.version.number)
    return { baseline: baseline && isTuning(baseline) ? baseline : undefined, version }
  })
  const { baseline, version } = $derived(earlier.value ?? { baseline: undefined, version: undefined })
  const words = $derived(baseline && tellTuningChange(baseline, run))
  const differenceMap = $derived(
    baseline && run.kind === 'phase-map'
      ? overlayTunings({ run: baseline, name: baselineName(baseline, run), tone: 0 }, [
          { run, name: `v${run.version.number}`, tone: 1 },
        ]).charts[0]
      : undefined,
  )
  const lacksRun = $derived(!baseline || !sameJson(baseline.settings, run.settings))
</script>

{#if baseline && words}
  <Lead
    minor
    sentence="Against {baselineName(baseline, run)}: {words.sentence}"
    detail={words.details.join(' ')}
  >
    <button
      type="button"
      class="link"
      onclick={() => go({ screen: 'compare', runIds: [baseline.id, run.id] })}
    >
      See what changed
    </button>
  </Lead>
  {#if differenceMap}<Chart chart={differenceMap} />{/if}
{/if}
{#if version && lacksRun}
  <div class="row">
    <Button icon="compare" onclick={() => measure(version.id, orderOf(run))}>
      Run v{version.number} with these settings
    </Button>
    <span class="muted small">to see what changed since then</span>
  </div>
{/if}
