<script lang="ts">
  import { onMount } from 'svelte'
  import type { Run } from '#shared/model/run'
  import { count } from '#shared/model/words'
  import { routeState, showTab, type Focus } from '../../../app/navigation.svelte'
  import Button from '../../../components/Button.svelte'
  import Choice from '../../../components/Choice.svelte'
  import Panes from '../map/Panes.svelte'
  import { patternFor } from '../map/search'
  import LineDetails from './LineDetails.svelte'
  import type { ScriptView as View } from './script-view'
  import ShadeLegend from './ShadeLegend.svelte'
  import { shadeOf, type ScriptSheet } from './sheet'
  import {
    compareSpots,
    openingOf,
    searchSheets,
    spotOf,
    stepFrom,
    stretchesOf,
    type ScriptSpot,
  } from './spots'
  import Stepper from './Stepper.svelte'
  import Stretches from './Stretches.svelte'

  interface Props {
    run: Run<'story'>
    sheets: ScriptSheet[]
    focus: Focus
    ScriptView: typeof View
  }

  const { run, sheets, focus, ScriptView }: Props = $props()

  let host: HTMLElement
  let view = $state.raw<View>()
  let typed = $state('')

  const { lines } = $derived(run.result)
  const dead = $derived(stretchesOf(sheets, 'never'))
  const unknown = $derived(stretchesOf(sheets, 'unknown'))
  const pattern = $derived(patternFor(typed))
  const matches = $derived(searchSheets(sheets, pattern))
  const labels = $derived(sheets.map(labelOf))

  const spot = routeState<ScriptSpot>('script', () => spotOf(sheets, focus) ?? openingOf(sheets))
  const sheet = $derived(sheets[spot.current.sheet]!)
  const row = $derived(sheet.rows[spot.current.row])

  onMount(() => {
    const made = (view = new ScriptView(host, (at) => goTo({ sheet: spot.current.sheet, row: at })))
    return () => made.destroy()
  })
  $effect(() => view?.show(sheet, spot.current.row, pattern))

  function labelOf({ path, rows }: ScriptSheet): string {
    const { length } = rows.filter((each) => shadeOf(each).trouble === 'never')
    // The name comes first, since the end of a long label is cut off.
    const [name, ...folders] = path.split('/').reverse()
    return [name, length > 0 && count(length, 'dead line'), folders.reverse().join('/')]
      .filter(Boolean)
      .join(' · ')
  }

  function goTo(to: ScriptSpot | undefined): void {
    if (to) spot.current = { sheet: to.sheet, row: to.row }
  }

  function search(text: string): void {
    typed = text
    goTo(matches.find((match) => compareSpots(match, spot.current) >= 0) ?? matches[0])
  }
</script>

<Panes label="Script">
  {#snippet tools()}
    {#if sheets.length > 1}
      <Choice
        listed
        label="File"
        options={[...sheets.keys()]}
        labelOf={(at) => labels[at]!}
        bind:value={() => spot.current.sheet, (at) => goTo({ sheet: at, row: -1 })}
      />
    {:else}
      <span class="path medium truncate">{sheet.path}</span>
    {/if}
    <input
      type="search"
      placeholder={sheets.length > 1 ? 'Find in all files' : 'Find'}
      aria-label="Find in the script"
      maxlength="1000"
      spellcheck="false"
      bind:value={() => typed, search}
      onkeydown={({ key, shiftKey, isComposing }) =>
        key === 'Enter' && !isComposing && goTo(stepFrom(spot.current, matches, shiftKey ? -1 : 1))}
    />
    {#if pattern}<Stepper noun="match" spots={matches} at={spot.current} onstep={goTo} />{/if}
    <span class="grow"></span>
    {#if dead.length > 0}
      <Stepper label="Dead" tone="bad" noun="dead line" spots={dead} at={spot.current} onstep={goTo} />
    {/if}
    {#if unknown.length > 0}
      <Stepper
        label="Unknown"
        tone="warning"
        noun="unknown line"
        spots={unknown}
        at={spot.current}
        onstep={goTo}
      />
    {/if}
    {#if !sheet.isListing}
      <Button icon="edit" onclick={() => showTab('edit', { file: sheet.path, line: row?.line })}>
        {row?.line === undefined ? 'Edit' : 'Edit this line'}
      </Button>
    {/if}
  {/snippet}
  <div class="grow" bind:this={host}></div>
  {#if lines}
    <div class="side">
      <LineDetails {run} {lines} {sheet} {row} />
      {#if dead.length + unknown.length > 0}
        <div class="lists">
          <Stretches title="Dead lines" {sheets} stretches={dead} at={spot.current} onpick={goTo} />
          <Stretches title="Unknown lines" {sheets} stretches={unknown} at={spot.current} onpick={goTo} />
        </div>
      {/if}
    </div>
  {/if}
  {#snippet footer()}
    {#if lines}<ShadeLegend {lines} />{/if}
    <span class="grow"></span>
    <span>
      {#if sheet.isListing}Only its prose is listed, as the file has no lines to show.
      {:else if sheet.notation}The passages of the published page, in v{run.version.number}
      {:else}As it was in v{run.version.number}{/if}
    </span>
  {/snippet}
</Panes>

<style>
  .path {
    max-width: 220px;
    padding: 0 var(--space-1);
  }
  input {
    width: clamp(130px, 18%, 240px);
  }
  .side {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(250px, 29%, 380px);
  }
  .lists {
    position: relative;
    flex: 1;
    overflow: auto;
    border-top: 1px solid var(--border);
    background: var(--page);
  }
</style>
