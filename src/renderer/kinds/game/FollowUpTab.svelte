<script lang="ts">
  import type { GameKind, Run } from '#shared/model/run'
  import { detailOf } from '#shared/presentation/kinds/presenters'
  import { followLibrary } from '../../app/activity.svelte'
  import { go } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import { measure } from '../../app/running.svelte'
  import Card from '../../components/Card.svelte'
  import Empty from '../../components/Empty.svelte'
  import Findings from '../../components/Findings.svelte'
  import Lead from '../../components/Lead.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import { call } from '../../host/workbench'
  import { declareShownRun } from '../../screens/run/shown-run.svelte'
  import type { FollowUp } from './follow-up'
  import GameForm from './GameForm.svelte'

  /** A tab of a scan that shows its version's newest run of another kind, beside the form that makes one. */
  const { run: scan, followUp }: { run: Run<'balance'>; followUp: FollowUp<GameKind> } = $props()
  const versionId = $derived(scan.version.id)

  const latest = query(async () => {
    followLibrary()
    const newest = (await call('runs.list', { versionId })).find((run) => run.kind === followUp.kind)
    return newest ? ((await call('runs.get', { runId: newest.id })) as Run<GameKind>) : null
  })

  declareShownRun(() => latest.value?.id)
</script>

<Loaded query={latest}>
  {#snippet children(run)}
    <div class="sides">
      <div class="stack">
        {#if run}
          <Lead minor sentence={run.sentence} detail={detailOf(run)}>
            <button type="button" class="link" onclick={() => go({ screen: 'run', runId: run.id })}>
              Open this run
            </button>
          </Lead>
          {#key run.id}<followUp.result {run} />{/key}
          <Findings findings={run.findings} runId={run.id} />
        {:else}
          <Card><Empty {...followUp.invitation} /></Card>
        {/if}
      </div>
      <GameForm
        run={run ?? scan}
        form={followUp.form}
        propose={run ? undefined : (inputs) => followUp.propose(scan, inputs)}
        start={measure}
      />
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
