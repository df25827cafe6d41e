<script lang="ts">
  import { groupsOf } from '#shared/model/collections'
  import { orderOf, type Run } from '#shared/model/run'
  import { detailOf, findingsBesideChecks } from '#shared/presentation/kinds/presenters'
  import { followLibrary } from '../../app/activity.svelte'
  import { handleCommand } from '../../app/commands.svelte'
  import { go, type Focus } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import { startRun } from '../../app/running.svelte'
  import { querySpecs } from '../../app/specs.svelte'
  import { briefTime, fullTime } from '../../app/time'
  import { declareWhereabouts } from '../../app/whereabouts.svelte'
  import Badge from '../../components/Badge.svelte'
  import Checks from '../../components/Checks.svelte'
  import Choice from '../../components/Choice.svelte'
  import Findings from '../../components/findings/Findings.svelte'
  import type { RemediesOf } from '../../components/findings/remedies'
  import Lead from '../../components/Lead.svelte'
  import Overrides from '../../components/Overrides.svelte'
  import Tabs from '../../components/Tabs.svelte'
  import { call } from '../../host/workbench'
  import { tabsOf, viewOf } from '../../kinds/views'
  import Page from '../../shell/Page.svelte'
  import EncodingNotice from './EncodingNotice.svelte'
  import { holdFormDrafts } from './form-drafts.svelte'
  import RunActions from './RunActions.svelte'
  import Standing from './Standing.svelte'
  import Watching from './Watching.svelte'

  interface Props {
    run: Run
    baseline: Run | null
    tab: string | undefined
    focus: Focus | undefined
  }

  const { run, baseline, tab, focus }: Props = $props()

  const NO_FOCUS: Focus = {}
  const view = $derived(viewOf(run.kind))
  const tabs = $derived(tabsOf(run))
  const shown = $derived(tabs.find(({ id, standsFor = id }) => id === tab || standsFor === tab) ?? tabs[0]!)
  const groups = $derived(groupsOf(tabs, ({ under, id }) => under ?? id))
  const siblings = $derived(groups.find((group) => group.includes(shown))!)
  const headings = $derived(groups.map(([{ id, label, under }]) => ({ id, label: under ?? label })))
  const findings = $derived(findingsBesideChecks(run))
  const errors = $derived(findings.filter(({ severity }) => severity === 'error'))
  const warnings = $derived(findings.filter(({ severity }) => severity === 'warning'))
  const remarksLead = $derived(
    view.leadsWithWarnings && (warnings.length > 0 || run.checks.some(({ status }) => status === 'fail')),
  )
  const canSolve = $derived(tabs.some(({ id }) => id === 'solve'))
  const remediesOf: RemediesOf = (finding) => view.remedies?.(run, finding) ?? []

  const specs = querySpecs()
  const version = query(() => (followLibrary(), call('versions.get', { versionId: run.version.id })))
  const pinned = $derived(specs.value?.some(({ baselineRunId }) => baselineRunId === run.id) ?? false)
  const files = $derived(specs.value?.find(({ id }) => id === run.spec.id)?.files)
  const labels = $derived([version.value?.label, run.label].filter(Boolean).join(' · '))
  const notes = $derived([version.value?.note, run.note].filter(Boolean))

  holdFormDrafts()
  declareWhereabouts(() => ({ specId: run.spec.id, versionId: run.version.id }))
  handleCommand('run', () => startRun(run.version.id, orderOf(run)))

  function select(id: string): void {
    go({ screen: 'run', runId: run.id, tab: id === tabs[0]!.id ? undefined : id })
  }
</script>

<Page title={run.spec.name}>
  {#snippet facts()}
    <Badge>v{run.version.number}</Badge>
    {#if pinned}<Badge tone="accent" icon="pin">Baseline</Badge>{/if}
    {#if labels}<span class="muted truncate">{labels}</span>{/if}
    <span class="time muted" title={fullTime(run.createdAt)}>{briefTime(run.createdAt)}</span>
    {#if files}<Watching {files} versionId={run.version.id} />{/if}
  {/snippet}
  {#snippet actions()}<RunActions {run} {baseline} {pinned} />{/snippet}

  <div class="answer">
    <Lead
      sentence={run.sentence}
      aside={baseline ? view.recall?.(run, baseline) : undefined}
      detail={detailOf(run)}
    />
    <Overrides {run} overrides={run.overrides} />
    {#each notes as note, index (index)}<p class="note">{note}</p>{/each}
    <EncodingNotice {run} />
  </div>

  <Tabs label="Views of this run" tabs={headings} selected={siblings[0].id} onselect={select}>
    {#snippet views()}
      <Choice
        label="Views of this tab"
        options={siblings}
        labelOf={({ label }) => label}
        bind:value={() => shown, ({ id }) => select(id)}
      />
    {/snippet}
    {#snippet aside()}<Standing {findings} checks={run.checks} onshow={() => select(tabs[0]!.id)} />{/snippet}
    <div class={{ split: !shown.wide }}>
      <div class="stack">
        {#if shown === tabs[0] && view.preface}<view.preface {run} />{/if}
        {#if shown === tabs[0] && errors.length > 0}
          <div id="errors" tabindex="-1">
            <Findings title="Errors" findings={errors} first={4} {remediesOf} />
          </div>
        {/if}
        {#if shown === tabs[0] && remarksLead}
          <div id="remarks" class="stack" tabindex="-1">
            <Checks checks={run.checks} {canSolve} />
            <Findings title="Warnings" findings={warnings} first={3} {remediesOf} />
          </div>
        {/if}
        <shown.component {run} {baseline} focus={focus ?? NO_FOCUS} />
        {#if shown === tabs[0] && remarksLead}
          <Findings title="Notes" findings={findings.slice(errors.length + warnings.length)} />
        {:else if shown === tabs[0]}
          <div id="remarks" class="stack" tabindex="-1">
            <Checks checks={run.checks} {canSolve} />
            <Findings findings={findings.slice(errors.length)} {remediesOf} />
          </div>
        {/if}
      </div>
      {#if !shown.wide}<view.form {run} />{/if}
    </div>
  </Tabs>
</Page>

<style>
  .answer {
    display: grid;
    gap: 10px;
    margin-bottom: -6px;
  }
  .time {
    flex: none;
  }
  .note {
    max-width: 860px;
    max-height: 9em;
    padding-left: var(--space-3);
    overflow: auto;
    border-left: 2px solid var(--border-strong);
    white-space: pre-wrap;
  }
  #errors,
  #remarks {
    outline: none;
  }
</style>
