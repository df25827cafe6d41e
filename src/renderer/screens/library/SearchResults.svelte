<script lang="ts">
  import { count } from '#shared/model/words'
  import { followLibrary } from '../../app/activity.svelte'
  import { currentRoute, go } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import { call } from '../../host/workbench'
  import Row from './Row.svelte'

  const { text }: { text: string } = $props()
  const hits = query(() => (followLibrary(), call('library.search', { text })))
  const route = $derived(currentRoute())
</script>

<Loaded query={hits}>
  {#snippet children(found)}
    <p class="muted small" role="status">
      {found.length === 0
        ? 'No name, label, note or answer has that in it.'
        : `Showing ${count(found.length, 'run')}, newest first`}
    </p>
    <ul>
      {#each found as hit (hit.run.id)}
        <li>
          <Row
            name={hit.spec.name}
            aside="v{hit.version.number}"
            detail={[hit.version.label, hit.run.label, hit.run.sentence].filter(Boolean).join(' · ')}
            overrides={hit.run.overrides}
            current={route.screen === 'run' && route.runId === hit.run.id}
            failing={hit.run.hasErrors}
            onclick={() => go({ screen: 'run', runId: hit.run.id })}
          />
        </li>
      {/each}
    </ul>
  {/snippet}
</Loaded>

<style>
  p {
    padding: var(--space-1) var(--space-2);
  }
</style>
