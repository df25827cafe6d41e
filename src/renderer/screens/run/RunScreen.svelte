<script lang="ts">
  import { sameJson } from '#shared/model/records'
  import type { Run } from '#shared/model/run'
  import { followLibrary } from '../../app/activity.svelte'
  import type { Focus } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import Busy from '../../components/Busy.svelte'
  import Problems from '../../components/Problems.svelte'
  import { call } from '../../host/workbench'
  import Page from '../../shell/Page.svelte'
  import RunPage from './RunPage.svelte'

  const props: { runId: string; tab: string | undefined; focus: Focus | undefined } = $props()
  const runId = $derived(props.runId)

  let known: (Run | null)[] = []

  /** A result never changes. Keeping the same object spares charts a redraw and forms their contents. */
  function settled<Fresh extends Run | null>(fresh: Fresh): Fresh {
    const facts = (run: Run | null): unknown => run && [run.id, run.label, run.note, run.spec, run.version]
    return (known.find((run) => sameJson(facts(run), facts(fresh))) ?? fresh) as Fresh
  }

  const loaded = query(async () => {
    followLibrary()
    const [run, baseline] = await Promise.all([call('runs.get', { runId }), call('runs.baseline', { runId })])
    const pair = { run: settled(run), baseline: baseline?.id === run.id ? null : settled(baseline) }
    known = [pair.run, pair.baseline]
    return pair
  })
  const run = $derived(loaded.value?.run)
  const baseline = $derived(loaded.value?.baseline ?? null)

  // While the next run loads, the one on screen keeps its own tab.
  let lastPlace: Pick<typeof props, 'tab' | 'focus'> = { tab: undefined, focus: undefined }
  const place = $derived.by(() => {
    if (run?.id === runId) lastPlace = { tab: props.tab, focus: props.focus }
    return lastPlace
  })
</script>

{#if run}
  {#key run.id}<RunPage {run} {baseline} tab={place.tab} focus={place.focus} />{/key}
{:else if loaded.problems}
  <Page title="This run could not be shown"><Problems problems={loaded.problems} /></Page>
{:else}
  <Busy />
{/if}
