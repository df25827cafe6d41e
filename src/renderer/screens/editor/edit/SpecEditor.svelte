<script lang="ts" module>
  /** By spec: the file that was open last, since the tab is made anew for each run. */
  const lastPaths: Record<number, string> = {}
</script>

<script lang="ts">
  import { onMount, tick, untrack } from 'svelte'
  import type { TextFile } from '#shared/api/editor'
  import type { Place } from '#shared/model/problem'
  import { sameJson } from '#shared/model/records'
  import type { Run } from '#shared/model/run'
  import { listOf } from '#shared/model/words'
  import { reporting, toast } from '../../../app/messages.svelte'
  import { querySpecs } from '../../../app/specs.svelte'
  import Button from '../../../components/Button.svelte'
  import Icon from '../../../components/Icon.svelte'
  import { textsOf, type Work } from '../keep/actions'
  import KeepBar from '../keep/KeepBar.svelte'
  import type { CodeView as View } from './code/code-view'
  import { Drafts } from './drafts'
  import { LiveReview } from './live-review.svelte'
  import RemarkList from './RemarkList.svelte'

  interface Props {
    run: Run
    /** The main one first. */
    files: TextFile[]
    focus: Place
    CodeView: typeof View
  }

  const { run, files, focus, CodeView }: Props = $props()

  const specId = untrack(() => run.spec.id)
  const drafts = untrack(() => new Drafts(run, files))
  const review = new LiveReview()
  const has = (wanted: string | undefined): wanted is string => files.some((file) => file.path === wanted)

  let host: HTMLElement
  let view = $state.raw<View>()
  let path = $state(untrack(() => [focus.file, lastPaths[specId]].find(has) ?? files[0]!.path))

  const texts = $derived(textsOf(drafts.edited))
  const editedPaths = $derived(texts.map((file) => file.path))
  const diagnosis = $derived(sameJson(review.diagnosis?.texts, texts) ? review.diagnosis : undefined)
  const specs = querySpecs()
  const brokenFile = $derived(
    specs.value?.find(({ id }) => id === specId)?.files.find(({ state }) => state.is === 'broken')?.name,
  )
  const [stale] = $derived(drafts.stale)

  onMount(() => {
    drafts.dropFinished()
    const made = (view = new CodeView(host, specId, (text) => drafts.write(path, text)))
    // A page that is made anew, as after a version is kept, leaves the focus somewhere around the editor.
    if (document.activeElement?.contains(host)) void tick().then(() => made.focus())
    return () => made.destroy()
  })
  $effect(() => view?.show((lastPaths[specId] = path), drafts.textOf(path)))
  $effect(() => {
    const edits = { versionId: run.version.id, texts }
    return untrack(() => review.request(edits, () => drafts.findings()))
  })
  $effect(() => diagnosis && view?.mark(diagnosis.remarks.filter(({ file }) => file === path)))
  $effect(() => review.vocabulary && view?.offer(review.vocabulary))
  $effect(() => void (view && focus.line !== undefined && untrack(() => reveal(focus))))

  async function reveal({ file, line = 1, column }: Place): Promise<void> {
    if (has(file)) path = file
    await tick()
    view?.reveal(line, column)
  }

  function work(): Work {
    const { changes } = drafts
    return {
      changes,
      onkept: (kept, version) => drafts.noteKept(kept, version),
      onsaved: (saved) => drafts.noteSaved(changes, saved),
    }
  }

  function discard(): void {
    toast('The edits are discarded.', { label: 'Undo', undoes: true, run: drafts.discard() })
  }

  const merge = (): unknown => reporting('The edits were not merged', async () => drafts.merge())
</script>

<KeepBar
  {run}
  changed={texts.length > 0 ? `Edited: ${listOf(editedPaths, 3)}` : undefined}
  invitation={files.length > 1 ? '' : path}
  needsSaving={drafts.changes.length > 0}
  {work}
  ondiscard={discard}
>
  {#if files.length > 1}
    <select aria-label="File" bind:value={path}>
      {#each files as file (file.path)}<option>{file.path}</option>{/each}
    </select>
  {/if}
</KeepBar>
<div class="frame panel">
  {#if stale}
    <div class="stale row" role="status">
      <Icon name="warning" />
      <p class="grow">
        Your edits to {stale.path} were made to v{stale.version}. The file is different in v{run.version
          .number}.
      </p>
      <Button onclick={merge}>Merge them into v{run.version.number}</Button>
    </div>
  {/if}
  <div class="code" bind:this={host}></div>
  <RemarkList diagnosis={review.diagnosis} version={run.version.number} {brokenFile} onpick={reveal} />
</div>

<style>
  select {
    max-width: 220px;
  }
  .frame {
    display: flex;
    flex-direction: column;
    height: max(400px, 100vh - 290px);
    margin-bottom: -40px;
    overflow: hidden;
  }
  .frame:has(.code:focus-within) {
    border-color: var(--accent);
  }
  .code {
    flex: 1;
    min-height: 0;
  }
  .stale {
    padding: var(--space-2) var(--space-3);
    background: var(--warning-soft);
  }
</style>
