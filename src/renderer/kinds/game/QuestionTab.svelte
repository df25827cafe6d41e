<script lang="ts">
  import { untrack } from 'svelte'
  import { includesOverride } from '#shared/model/overrides'
  import { isFollowUp, type GameKind, type Run, type RunOrder } from '#shared/model/run'
  import { detailOf, findingsBesideChecks } from '#shared/presentation/kinds/presenters'
  import { retrainingCaveat } from '#shared/presentation/players/sentences'
  import { followLibrary } from '../../app/activity.svelte'
  import { go } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import { measure } from '../../app/running.svelte'
  import Card from '../../components/Card.svelte'
  import Checks from '../../components/Checks.svelte'
  import Empty from '../../components/Empty.svelte'
  import Findings from '../../components/findings/Findings.svelte'
  import Lead from '../../components/Lead.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import Overrides from '../../components/Overrides.svelte'
  import { call } from '../../host/workbench'
  import { declareShownRun } from '../../screens/run/shown-run.svelte'
  import { formDraft, holdFormDrafts } from '../../screens/run/form-drafts.svelte'
  import { newestAnswer } from './answers'
  import type { Basis, Question } from './follow-up'
  import GameForm from './GameForm.svelte'

  /** One question about a game: its newest answer, beside the form that asks it. */
  const { run: asker, basis, question }: { run: Run<GameKind>; basis: Basis; question: Question } = $props()
  const versionId = $derived(asker.version.id)
  holdFormDrafts(untrack(() => question.id))
  const made = formDraft('runs', () => ({ ids: [] as string[] }))

  const latest = query(async () => {
    followLibrary()
    const madeHere = [...made.ids]
    const runs = await call('runs.list', { versionId })
    const newest = newestAnswer(question, runs, { asker, basis, madeHere })
    return newest ? ((await call('runs.get', { runId: newest.id })) as Run<GameKind>) : null
  })

  /** In pixels from the top of the window. */
  const CLEAR_OF_THE_BAR = 56
  const UNDER_WAY = 'Working it out. You can look at other things meanwhile.'

  const isOwnKind = $derived(!isFollowUp({ kind: question.kind, settings: {} }))
  const caveat = $derived(!isOwnKind && 'players' in asker.result && retrainingCaveat(asker.result))
  let isAsking = $state(false)
  let panes = $state<HTMLElement>()

  declareShownRun(() => latest.value?.id)

  async function start(versionId: number, order: RunOrder, formOf?: string): Promise<Run | undefined> {
    isAsking = true
    // What is typed into the form of a scan goes on to the next version, which a question's settings must not.
    const run = await measure(versionId, order, isOwnKind ? undefined : formOf)
    isAsking = false
    if (run) made.ids.push(run.id)
    // The button at the foot of a long form may be far below the answer.
    if (run && panes && panes.getBoundingClientRect().top < CLEAR_OF_THE_BAR) panes.scrollIntoView()
    return run
  }

  /** The scan may hold what the run swept, and that must be held again if the form sweeps something else. */
  function resume({ settings }: Run<GameKind>): Run<GameKind>['settings'] {
    const fixed = { ...basis.settings.fixed, ...settings.fixed }
    // A question's run is never the file's own, though the file's own may answer it.
    return { ...settings, fixed, ...('isScan' in settings && { isScan: undefined }) }
  }
</script>

<Loaded query={latest}>
  {#snippet children(run)}
    <div class="split" bind:this={panes}>
      <div class="stack">
        {#if run}
          <Lead minor sentence={question.sentenceFor?.(run) ?? run.sentence} detail={detailOf(run)}>
            <button type="button" class="link" onclick={() => go({ screen: 'run', runId: run.id })}>
              Open this run
            </button>
          </Lead>
          <Overrides
            {run}
            overrides={run.overrides.filter((each) => !includesOverride(asker.overrides, each))}
          />
          {#key run.id}<question.result {run} />{/key}
          <Checks checks={run.checks} />
          <Findings findings={findingsBesideChecks(run)} runId={run.id} />
        {:else}
          <Card>
            <Empty {...question.invitation} {...isAsking && { detail: UNDER_WAY }}>
              {#if caveat}<p class="caveat warning small">{caveat}</p>{/if}
            </Empty>
          </Card>
        {/if}
      </div>
      <GameForm
        run={run ?? asker}
        form={question.form}
        propose={(game) => (run ? resume(run) : question.propose(basis, game.inputs, game))}
        scanned={basis.result}
        {start}
      />
    </div>
  {/snippet}
</Loaded>

<style>
  .caveat {
    max-width: 420px;
  }
</style>
