<script lang="ts">
  import { filesHolding, type HistoryPoint, type SpecListing } from '#shared/model/library'
  import { go } from '../../app/navigation.svelte'
  import { release } from '../../app/running.svelte'
  import { fullTime } from '../../app/time'
  import Badge from '../../components/Badge.svelte'
  import Button from '../../components/Button.svelte'
  import Card from '../../components/Card.svelte'
  import ChecksBadge from '../../components/ChecksBadge.svelte'
  import Menu, { type MenuItem } from '../../components/Menu.svelte'
  import Overrides from '../../components/Overrides.svelte'
  import { pinAction, saveVersion, versionActions } from '../library/actions'
  import { distinctName } from '../library/file-status'

  const { points, spec }: { points: HistoryPoint[]; spec: SpecListing } = $props()
  const { baselineRunId, files } = $derived(spec)

  const PAGE = 20
  let shown = $state(PAGE)
  const newestFirst = $derived(points.toReversed())

  function actionsOf({ version, run }: HistoryPoint): MenuItem[] {
    return [
      pinAction(version.specId, run.id, run.id === baselineRunId),
      { label: 'Save its files', icon: 'download', action: () => saveVersion(version.id) },
      ...versionActions(version.specId, version),
    ]
  }
</script>

<Card title="Versions" flush>
  <ol>
    {#each newestFirst.slice(0, shown) as point, index (point.version.id)}
      {const { version, run, checks, changes, effect } = $derived(point)}
      {const shownRun = $derived({ id: run.id, version })}
      {const before = $derived(newestFirst[index + 1])}
      <li>
        <strong class="number figures">v{version.number}</strong>
        <div class="story grow">
          <div class="row">
            <button
              type="button"
              class="sentence medium"
              onclick={() => go({ screen: 'run', runId: run.id })}
            >
              {run.sentence}
            </button>
            {#if run.id === baselineRunId}<Badge tone="accent" icon="pin">Baseline</Badge>{/if}
            {#each filesHolding(spec, version.id) as file (file.path)}
              <Badge tone="good">Now in {distinctName(file, files)}</Badge>
            {/each}
            <ChecksBadge {checks} />
          </div>
          <Overrides
            small
            run={shownRun}
            overrides={run.overrides}
            onrelease={(keys) => release(shownRun, keys)}
          />
          <p class="muted small">
            {[version.label, fullTime(version.createdAt)].filter(Boolean).join(' · ')}
          </p>
          {#if version.note}<p class="note">{version.note}</p>{/if}
          {#if before}
            {#if effect}<p class="effect">Against v{before.version.number}: {effect}.</p>{/if}
            <ul class="row small">
              {#each changes as change, at (at)}<li>{change}</li>{:else}<li class="muted">
                  No change in meaning
                </li>{/each}
            </ul>
          {/if}
        </div>
        {#if before}
          <Button
            variant="quiet"
            icon="compare"
            onclick={() => go({ screen: 'compare', runIds: [before.run.id, run.id] })}
          >
            Compare with v{before.version.number}
          </Button>
        {/if}
        <Menu label="Actions for v{version.number}" items={actionsOf(point)} />
      </li>
    {/each}
    {#if points.length > shown}
      <li><Button variant="quiet" icon="down" onclick={() => (shown += PAGE)}>Older versions</Button></li>
    {/if}
  </ol>
</Card>

<style>
  ol > li {
    display: flex;
    align-items: flex-start;
    gap: var(--space-1);
    padding: 10px var(--space-3) var(--space-3) var(--space-4);
    border-top: 1px solid var(--border);
  }
  .number {
    flex: 0 0 44px;
    padding-top: var(--space-1);
  }
  .story {
    padding-top: var(--space-1);
  }
  .sentence:hover {
    color: var(--accent);
  }
  .effect {
    margin-top: 6px;
  }
  .note {
    margin-top: var(--space-1);
    white-space: pre-wrap;
  }
  ul {
    gap: var(--space-1);
    margin-top: 6px;
  }
  ul li {
    padding: 1px 7px;
    border-radius: 5px;
    background: var(--sunken);
  }
</style>
