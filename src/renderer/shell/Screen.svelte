<script lang="ts">
  import { problemsOf } from '#shared/model/problem'
  import { currentRoute } from '../app/navigation.svelte'
  import Button from '../components/Button.svelte'
  import Problems from '../components/Problems.svelte'
  import HistoryScreen from '../screens/history/HistoryScreen.svelte'
  import HomeScreen from '../screens/home/HomeScreen.svelte'
  import RunScreen from '../screens/run/RunScreen.svelte'
  import SideBySide from '../screens/run/SideBySide.svelte'
  import VersionScreen from '../screens/spec/VersionScreen.svelte'
  import Page from './Page.svelte'

  let recover: (() => void) | undefined

  // A screen that has failed must not stand in the way of the next.
  $effect(() => {
    void currentRoute()
    recover?.()
    recover = undefined
  })
</script>

<svelte:boundary onerror={(error, reset) => (console.error(error), (recover = reset))}>
  <!-- A keyed list leaves a screen its own route after it is left, for work that was still under way. -->
  {#each [currentRoute()] as route (route.screen)}
    {#if route.screen === 'run'}
      <RunScreen runId={route.runId} tab={route.tab} focus={route.focus} />
    {:else if route.screen === 'compare'}
      <SideBySide runIds={route.runIds} />
    {:else if route.screen === 'version'}
      <VersionScreen versionId={route.versionId} focus={route.focus} />
    {:else if route.screen === 'history'}
      {#key route.specId}<HistoryScreen specId={route.specId} />{/key}
    {:else}
      <HomeScreen />
    {/if}
  {/each}

  {#snippet failed(error, reset)}
    <Page title="This screen could not be shown">
      <Problems problems={problemsOf(error)} />
      <div><Button onclick={() => ((recover = undefined), reset())}>Try again</Button></div>
    </Page>
  {/snippet}
</svelte:boundary>
