<script lang="ts">
  import { untrack } from 'svelte'
  import { heldValuesOf, includesOverride } from '#shared/model/overrides'
  import { sameJson } from '#shared/model/records'
  import type { GameKind, Run, RunSummary } from '#shared/model/run'
  import { detailOf, findingsOf } from '#shared/presentation/kinds/presenters'
  import { followLibrary } from '../../app/activity.svelte'
  import { go } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import { measure } from '../../app/running.svelte'
  import Card from '../../components/Card.svelte'
  import Empty from '../../components/Empty.svelte'
  import Findings from '../../components/findings/Findings.svelte'
  import Lead from '../../components/Lead.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import Overrides from '../../components/Overrides.svelte'
  import { call } from '../../host/workbench'
  import { declareShownRun } from '../../screens/run/shown-run.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import type { FollowUp } from './follow-up'
  import GameForm from './GameForm.svelte'

  /** A tab of a scan: its newest follow-up of one kind, beside the form that makes one. */
  const { run: scan, followUp }: { run: Run<'balance'>; followUp: FollowUp<GameKind> } = $props()
  const versionId = $derived(scan.version.id)
  const made = formDraft(`${untrack(() => followUp.kind)} runs`, () => ({ ids: [] as string[] }))

  /** One that holds other values is of another game than the scan's, unless it was asked for right here. */
  function belongs(run: RunSummary<GameKind>, madeHere: string[]): boolean {
    const swept = [scan.settings.param, ...followUp.sweeps(run.settings)]
    const heldIn = ({ overrides }: RunSummary): unknown =>
      heldValuesOf(overrides).filter(({ name }) => !swept.includes(name))
    return madeHere.includes(run.id) || sameJson(heldIn(run), heldIn(scan))
  }

  const latest = query(async () => {
    followLibrary()
    const madeHere = [...made.ids]
    const runs = (await call('runs.list', { versionId })) as RunSummary<GameKind>[]
    const newest = runs.find((run) => run.kind === followUp.kind && belongs(run, madeHere))
    return newest ? ((await call('runs.get', { runId: newest.id })) as Run<GameKind>) : null
  })

  declareShownRun(() => latest.value?.id)

  async function start(...order: Parameters<typeof measure>): Promise<Run | undefined> {
    const run = await measure(...order)
    if (run) made.ids.push(run.id)
    return run
  }

  /** The scan may hold what the run swept, and that must be held again if the form sweeps something else. */
  function resume({ settings }: Run<GameKind>): Run<GameKind>['settings'] {
    return { ...settings, fixed: { ...scan.settings.fixed, ...settings.fixed } }
  }
</script>

<Loaded query={latest}>
  {#snippet children(run)}
    <div class="split">
      <div class="stack">
        {#if run}
          <Lead minor sentence={run.sentence} detail={detailOf(run)}>
            <button type="button" class="link" onclick={() => go({ screen: 'run', runId: run.id })}>
              Open this run
            </button>
          </Lead>
          <Overrides
            {run}
            overrides={run.overrides.filter((each) => !includesOverride(scan.overrides, each))}
          />
          {#key run.id}<followUp.result {run} />{/key}
          <Findings findings={findingsOf(run)} runId={run.id} />
        {:else}
          <Card><Empty {...followUp.invitation} /></Card>
        {/if}
      </div>
      <GameForm
        run={run ?? scan}
        form={followUp.form}
        propose={(inputs) => (run ? resume(run) : followUp.propose(scan, inputs))}
        scanned={scan.result}
        {start}
      />
    </div>
  {/snippet}
</Loaded>
