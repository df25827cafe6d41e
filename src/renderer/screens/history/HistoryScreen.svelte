<script lang="ts">
  import { versionIn } from '#shared/model/library'
  import { count } from '#shared/model/words'
  import { followLibrary } from '../../app/activity.svelte'
  import { handleCommand } from '../../app/commands.svelte'
  import { ask } from '../../app/dialogs.svelte'
  import { go } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import { Remembered } from '../../app/remembered.svelte'
  import { querySpecs } from '../../app/specs.svelte'
  import { declareWhereabouts } from '../../app/whereabouts.svelte'
  import Button from '../../components/Button.svelte'
  import Chart from '../../components/Chart.svelte'
  import Empty from '../../components/Empty.svelte'
  import Lead from '../../components/Lead.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import Menu from '../../components/Menu.svelte'
  import { call } from '../../host/workbench'
  import Page from '../../shell/Page.svelte'
  import { specActions } from '../library/actions'
  import { pickComparison, pickExport } from '../run/pick-runs'
  import Watching from '../run/Watching.svelte'
  import FiguresDialog from './FiguresDialog.svelte'
  import { figuresIn, historySentence, timelineChart } from './timeline'
  import VersionLog from './VersionLog.svelte'

  const { specId }: { specId: number } = $props()

  /** A timeline with many more points is hard to read. */
  const PAGE = 100
  let limit = $state(PAGE)

  const history = query(() => (followLibrary(), call('library.history', { specId, limit })))
  const specs = querySpecs()
  const spec = $derived(specs.value?.find(({ id }) => id === specId))
  const onDisk = $derived(versionIn(spec?.files[0]))
  const runIds = $derived(history.value?.points.map(({ run }) => run.id) ?? [])

  const chosen = $derived(new Remembered<string[] | null>(`figures.${specId}`, null))
  const figures = $derived(figuresIn(history.value?.points ?? []))
  const shown = $derived(figures.filter(({ key, featured }) => chosen.current?.includes(key) ?? featured))
  let cursor = $state<number>()

  async function chooseFigures(): Promise<void> {
    chosen.current =
      (await ask(FiguresDialog, { figures, chosen: shown.map(({ key }) => key) })) ?? chosen.current
  }

  const compare = (): Promise<void> => pickComparison(runIds.slice(-2), specId)
  const exportRuns = (): Promise<void> => pickExport(runIds, specId)
  declareWhereabouts(() => ({ specId }))
  handleCommand('compare', compare)
  handleCommand('export', exportRuns)
</script>

<Page title={spec?.name ?? 'History'}>
  {#snippet facts()}<span class="muted">History</span>{#if spec}<Watching files={spec.files} />{/if}{/snippet}
  {#snippet actions()}
    <Button variant="quiet" icon="sliders" disabled={figures.length === 0} onclick={chooseFigures}>
      Choose figures
    </Button>
    <Button icon="compare" onclick={compare}>Compare</Button>
    <Button icon="upload" onclick={exportRuns}>Export</Button>
    {#if spec}<Menu label="More actions" items={specActions(spec)} />{/if}
  {/snippet}
  <Loaded query={history}>
    {#snippet children({ points, older })}
      {#if points.length === 0}
        <Empty
          icon="history"
          title="Nothing has been run yet"
          detail="A version joins the timeline once it has a run."
        />
      {:else}
        <Lead
          sentence={historySentence(points, shown[0])}
          aside={onDisk && onDisk.id !== points.at(-1)!.version.id
            ? `The file holds v${onDisk.number} now.`
            : undefined}
          detail={points.length === 1
            ? 'Change the spec and save it, or drop it here again, and each version joins the timeline.'
            : 'Each point is a version’s newest run, or its newest without held values. Rest on one to see what changed.'}
        />
        {#if older > 0}
          <div class="row">
            <p class="muted">
              These are the newest {points.length} of {count(points.length + older, 'version')}.
            </p>
            <Button onclick={() => (limit += PAGE)}>Show {Math.min(PAGE, older)} more</Button>
          </div>
        {/if}
        <div class="columns">
          {#each shown as figure (figure.key)}
            <Chart
              chart={timelineChart(points, figure, onDisk?.id)}
              bind:cursor
              pickHint="Click to open this run"
              onpick={({ x }) => go({ screen: 'run', runId: runIds[x!]! })}
            />
          {/each}
        </div>
        {#if spec}<VersionLog {points} {spec} />{/if}
      {/if}
    {/snippet}
  </Loaded>
</Page>
