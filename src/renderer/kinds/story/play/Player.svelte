<script lang="ts">
  import { untrack } from 'svelte'
  import type { Playthrough } from '#shared/model/kinds/story/playthrough'
  import { count, formatInteger } from '#shared/model/words'
  import Button from '../../../components/Button.svelte'
  import Problems from '../../../components/Problems.svelte'
  import Panes from '../map/Panes.svelte'
  import type { PlayedProps } from '../played'
  import KeepDialog from './KeepDialog.svelte'
  import Odds from './Odds.svelte'
  import { PlayState } from './play-state.svelte'
  import Prompt from './Prompt.svelte'
  import type { Start } from './starts'
  import TurnText from './TurnText.svelte'
  import Variables from './Variables.svelte'

  const { run, from, opened }: { run: PlayedProps['run']; from: Start; opened: Playthrough } = $props()

  /** A long playthrough is shown from so many turns back. */
  const STRETCH = 60
  /** What stays in view of the turn before, in pixels. */
  const LEAD_IN = 96

  const play = untrack(() => new PlayState(run.id, opened))
  const { outline } = $derived(run.result)
  const isAsOpened = $derived(play.playthrough === opened)
  const isAtGoal = $derived(isAsOpened && play.current === play.last)

  let isKeeping = $state(false)
  let reach = $state(STRETCH)
  const first = $derived(Math.max(0, play.current + 1 - reach))

  let page: HTMLElement
  /** Scrolls the page alone, where `scrollIntoView` would move the window too. */
  $effect(() => {
    void play.turn
    const latest = page.querySelector<HTMLElement>('[aria-current=step]')!
    const goal = latest.querySelector<HTMLElement>('mark') ?? (isAtGoal && play.last > 0 ? undefined : latest)
    page.scrollTop = goal ? goal.offsetTop - LEAD_IN : page.scrollHeight
  })

  /** The button that was pressed goes away, and would take the keyboard's place with it. */
  function keepFocus(): void {
    page.focus({ preventScroll: true })
  }

  function press(event: KeyboardEvent): void {
    if (event.target instanceof HTMLSelectElement || event.ctrlKey || event.metaKey || event.altKey) return
    const way = Number(event.key) - 1
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (step) play.goTo(play.current + step)
    else if (way in play.turn.offered) void play.choose(way)
    else return
    keepFocus()
  }
</script>

<Panes label="Play">
  {#snippet tools()}
    <Button icon="left" disabled={play.current === 0} onclick={() => play.goTo(play.current - 1)}>
      Back
    </Button>
    <Button icon="right" disabled={play.current === play.last} onclick={() => play.goTo(play.current + 1)}>
      Next
    </Button>
    <input
      type="range"
      aria-label="Choices made"
      min="0"
      max={play.last}
      disabled={play.last === 0}
      value={play.current}
      oninput={(event) => play.goTo(event.currentTarget.valueAsNumber)}
    />
    <span class="grow muted small figures" role="status">
      {play.current < play.last ? `${formatInteger(play.current)} of ` : ''}{count(play.last, 'choice')}
      {#if !isAsOpened && opened.turns.length > 1}· your own route{/if}
    </span>
    <Button icon="pin" disabled={play.current === 0} onclick={() => (isKeeping = true)}>
      Keep as a walkthrough
    </Button>
  {/snippet}

  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div class="page" role="group" aria-label="Story" tabindex="0" bind:this={page} onkeydown={press}>
    <div class="sheet">
      {#if opened.isRecalled}
        <p class="muted small">
          This route cannot be played again, so it shows only what its run kept. If an earlier release made
          the run, run the story again.
        </p>
      {/if}
      {#if first > 0}
        <button type="button" class="link small" onclick={() => (reach += STRETCH)}>
          {count(first, 'earlier turn')}
        </button>
      {/if}
      <ol aria-label="Turns">
        {#each play.turns.slice(first) as turn, offset (first + offset)}
          {const at = $derived(first + offset)}
          <li aria-current={at === play.current && 'step'}>
            <TurnText
              {turn}
              {play}
              variables={outline.variables}
              marked={isAsOpened && at === play.last ? from.focus : undefined}
              onback={() => (play.goTo(at - 1), keepFocus())}
            />
          </li>
        {/each}
      </ol>
      <Prompt {play} {outline} isDoomed={isAtGoal && from.witness?.kind === 'doomed'} onchoose={keepFocus} />
      {#if play.problems}<Problems problems={play.problems} />{/if}
    </div>
  </div>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="side" role="group" aria-label="Odds and variables" tabindex="0">
    {#if play.turn.offered.length > 0}<Odds {run} route={play.route} />{/if}
    <Variables variables={outline.variables} turns={play.turns} />
  </div>
</Panes>
{#if isKeeping}<KeepDialog {run} {play} onclose={() => (isKeeping = false)} />{/if}

<style>
  input {
    flex: 0 1 280px;
    margin: 0 var(--space-2);
  }
  .page {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: auto;
    overflow-anchor: none;
    outline-offset: -2px;
  }
  .sheet {
    max-width: 720px;
    margin: 0 auto;
    padding: var(--space-3) var(--space-5) var(--space-5);
  }
  .side {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-4);
    width: clamp(230px, 27%, 340px);
    padding: var(--space-3);
    overflow: auto;
    outline-offset: -2px;
  }
</style>
