<script lang="ts">
  import { currentJobs } from './app/activity.svelte'
  import { commandOfKey, handleCommand, runCommand } from './app/commands.svelte'
  import { openDialog } from './app/dialogs.svelte'
  import { reporting } from './app/messages.svelte'
  import { go, HOME } from './app/navigation.svelte'
  import { openChosen } from './app/open-files'
  import { isAwaitingOpening } from './app/opening.svelte'
  import { listenToHost, restorePlace } from './app/startup'
  import { engineInTurn } from './components/chart/engine'
  import { desktop } from './host/workbench'
  import { curveOf } from './kinds/curves/live-curve'
  import { newSpec } from './screens/editor/new-spec'
  import Library from './screens/library/Library.svelte'
  import DropZone from './shell/DropZone.svelte'
  import Screen from './shell/Screen.svelte'
  import StatusBar from './shell/StatusBar.svelte'
  import Toasts from './shell/Toasts.svelte'
  import Troubles from './shell/Troubles.svelte'
  import Underway from './shell/Underway.svelte'

  let main: HTMLElement
  let ready = $state(false)
  const dialog = $derived(openDialog())
  const awaited = $derived(isAwaitingOpening() ? currentJobs()[0] : undefined)
  const curve = $derived(curveOf(awaited))

  handleCommand('new', newSpec)
  handleCommand('open', () => openChosen('files'))
  handleCommand('open-folder', () => openChosen('folder'))
  handleCommand('home', () => go(HOME))
  handleCommand('back', () => history.back())
  handleCommand('forward', () => history.forward())

  void reporting('The library could not be read', async () => {
    await restorePlace().finally(() => (ready = true))
    await listenToHost()
  })
  // Loading it takes a moment, which is better spent before the first run than during it.
  requestIdleCallback(() => void engineInTurn())

  /** On the desktop, the menu binds the shortcuts. */
  function press(event: KeyboardEvent): void {
    const command = desktop || event.defaultPrevented ? undefined : commandOfKey(event)
    if (!command) return
    event.preventDefault()
    runCommand(command)
  }
</script>

<svelte:window onkeydown={press} />

<div class="window">
  <button type="button" class="skip" onclick={() => main.focus()}>Skip the library</button>
  <Library />
  <main bind:this={main} tabindex="-1">
    <Troubles />
    <div class="screens">
      {#if ready}<Screen />{/if}
      {#if awaited && curve}<Underway title={awaited.title} {curve} />{/if}
    </div>
    <StatusBar />
    <Toasts />
  </main>
</div>
<DropZone />
<!-- Unlike an #if, a keyed list leaves a closed dialog its props, for work that was still under way. -->
{#each dialog ? [dialog] : [] as shown (shown)}<shown.component {...shown.props} />{/each}

<style>
  .window {
    display: grid;
    grid-template: 100vh / clamp(216px, 17vw, 288px) minmax(0, 1fr);
  }
  main {
    position: relative;
    display: flex;
    flex-direction: column;
    outline: none;
  }
  .screens {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .skip {
    position: fixed;
    top: var(--space-2);
    left: var(--space-2);
    z-index: 10;
    padding: 6px var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .skip:not(:focus) {
    translate: 0 -60px;
  }
</style>
