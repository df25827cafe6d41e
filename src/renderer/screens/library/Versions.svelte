<script lang="ts">
  import { filesHolding, type RunEntry, type SpecListing, type VersionListing } from '#shared/model/library'
  import { isFollowUp } from '#shared/model/run'
  import { count } from '#shared/model/words'
  import { presenterOf } from '#shared/presentation/kinds/presenters'
  import { followLibrary } from '../../app/activity.svelte'
  import { currentRoute, go } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import { briefTime } from '../../app/time'
  import { whereabouts } from '../../app/whereabouts.svelte'
  import { call } from '../../host/workbench'
  import { routeToVersion } from './routes'
  import Row from './Row.svelte'

  const { spec }: { spec: SpecListing } = $props()

  const PAGE = 12
  let limit = $state(PAGE)
  /** The version of which the user has asked to see more runs. */
  let unfolded = $state.raw<{ versionId: number; limit: number }>()

  const specId = $derived(spec.id)
  const listing = query(() => (followLibrary(), call('library.versions', { specId, limit })))
  const moreRuns = query(async () => (followLibrary(), unfolded ? call('runs.list', unfolded) : []))
  const route = $derived(currentRoute())
  const shownRuns = $derived(
    route.screen === 'run' ? [route.runId] : route.screen === 'compare' ? route.runIds : [],
  )

  function runsOf({ id, runs }: VersionListing): RunEntry[] {
    if (moreRuns.value?.[0]?.version.id !== id) return runs
    return moreRuns.value.map((run) => ({
      ...run,
      isFollowUp: isFollowUp(run),
      hasErrors: run.findings.some(({ severity }) => severity === 'error'),
    }))
  }
</script>

<ul>
  {#each listing.value?.versions ?? [] as version (version.id)}
    {const here = $derived(whereabouts().versionId === version.id)}
    {const runs = $derived(runsOf(version))}
    {const expanded = $derived(here && version.runCount > 1)}
    {const paths = $derived(filesHolding(spec, version.id).map(({ path }) => path))}
    <li>
      <Row
        name={`v${version.number}${version.label && ` · ${version.label}`}`}
        aside={version.runCount === 0 ? 'not run' : count(version.runCount, 'run')}
        mark={paths.length > 0 ? { text: 'on disk', tone: 'good', title: paths.join('\n') } : undefined}
        current={!expanded && (here || runs.some(({ id }) => shownRuns.includes(id)))}
        pinned={!expanded && runs.some(({ id }) => id === spec.baselineRunId)}
        failing={!expanded && runs[0]?.hasErrors}
        onclick={() => go(routeToVersion(version))}
      />
      {#if expanded}
        <ul class="runs">
          {#each runs as run (run.id)}
            <li>
              <Row
                name={run.label || presenterOf(run.kind).label}
                aside={briefTime(run.createdAt)}
                detail={run.sentence}
                overrides={run.overrides}
                current={shownRuns.includes(run.id)}
                pinned={run.id === spec.baselineRunId}
                failing={run.hasErrors}
                onclick={() => go({ screen: 'run', runId: run.id })}
              />
            </li>
          {/each}
          {#if runs.length < version.runCount}
            <li>
              <Row
                icon="down"
                name="Older runs"
                onclick={() => (unfolded = { versionId: version.id, limit: runs.length + 4 * PAGE })}
              />
            </li>
          {/if}
        </ul>
      {/if}
    </li>
  {/each}
  {#if listing.value?.more}
    <li><Row icon="down" name="Older versions" onclick={() => (limit += 4 * PAGE)} /></li>
  {/if}
</ul>

<style>
  ul {
    margin: 0 0 var(--space-1) 15px;
    padding-left: 7px;
    border-left: 1px solid var(--border-strong);
  }
  .runs {
    margin-left: 0;
    padding-left: 10px;
    border: 0;
  }
</style>
