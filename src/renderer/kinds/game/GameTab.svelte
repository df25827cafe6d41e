<script lang="ts">
  import type { TuningKind } from '#shared/model/kinds/tuning'
  import type { Run } from '#shared/model/run'
  import { presentRun } from '#shared/presentation/kinds/presenters'
  import { followLibrary } from '../../app/activity.svelte'
  import { go } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import Card from '../../components/Card.svelte'
  import Empty from '../../components/Empty.svelte'
  import Findings from '../../components/Findings.svelte'
  import Lead from '../../components/Lead.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import { call } from '../../host/workbench'
  import TuningForm from './TuningForm.svelte'
  import TuningView from './TuningView.svelte'

  /** A tab of a scan that shows its version's newest run of another kind, beside the form that makes one. */
  const { scan, kind }: { scan: Run<'balance'>; kind: TuningKind } = $props()
  const versionId = $derived(scan.version.id)

  const INVITATIONS = {
    tip: {
      icon: 'search',
      title: 'Which value gives the result that you want?',
      detail:
        'Choose a reading and a target, such as a 60% win rate. The search spends its seeds only where the call is close.',
    },
    'phase-map': {
      icon: 'grid',
      title: 'How do two parameters trade off?',
      detail:
        'Choose a second parameter for a heat map with its boundary, or a choice such as a strategy for one curve each.',
    },
    sensitivity: {
      icon: 'sliders',
      title: 'Which number matters most?',
      detail:
        'Every parameter and table cell is nudged down and up on the same seeds, and ranked by what that does.',
    },
  } as const

  const latest = query(async () => {
    followLibrary()
    const newest = (await call('runs.list', { versionId })).find((run) => run.kind === kind)
    return newest ? ((await call('runs.get', { runId: newest.id })) as Run<TuningKind>) : null
  })
</script>

<Loaded query={latest}>
  {#snippet children(run)}
    <div class="sides">
      <div class="stack">
        {#if run}
          <Lead minor sentence={run.sentence} detail={presentRun(run).details.slice(0, -1).join(' ')}>
            <button type="button" class="link" onclick={() => go({ screen: 'run', runId: run.id })}>
              Open this run
            </button>
          </Lead>
          {#key run.id}<TuningView {run} />{/key}
          <Findings findings={run.findings} runId={run.id} />
        {:else}
          <Card><Empty {...INVITATIONS[kind]} /></Card>
        {/if}
      </div>
      <TuningForm run={run ?? scan} {kind} />
    </div>
  {/snippet}
</Loaded>

<style>
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(232px, 18vw, 300px);
    gap: var(--space-4);
    align-items: start;
  }
</style>
