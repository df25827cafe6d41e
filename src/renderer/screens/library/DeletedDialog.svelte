<script lang="ts">
  import { DAYS_KEPT, type DeletedItem } from '#shared/model/library'
  import { attempt, type Problems as ProblemList } from '#shared/model/problem'
  import { followLibrary } from '../../app/activity.svelte'
  import type { Asking } from '../../app/dialogs.svelte'
  import { query } from '../../app/query.svelte'
  import { briefTime } from '../../app/time'
  import Button from '../../components/Button.svelte'
  import Dialog from '../../components/Dialog.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import Problems from '../../components/Problems.svelte'
  import { call } from '../../host/workbench'

  const { done }: Asking<never> = $props()

  const deleted = query(() => (followLibrary(), call('library.deleted', {})))
  let news = $state('')
  let problems = $state.raw<ProblemList>()

  function nameOf({ item, specName, number }: DeletedItem): string {
    if (item.kind === 'spec') return specName
    return item.kind === 'version' ? `${specName} v${number}` : `A run of ${specName} v${number}`
  }

  async function restore(entry: DeletedItem): Promise<void> {
    const outcome = await attempt(() => call('library.restore', { item: entry.item }))
    problems = outcome.ok ? undefined : outcome.problems
    news = outcome.ok ? `${nameOf(entry)} is back in the library.` : ''
  }
</script>

<Dialog title="Recently deleted" wide onclose={() => done()}>
  <p class="muted">What you delete can be restored for {DAYS_KEPT} days.</p>
  <Loaded query={deleted}>
    {#snippet children(entries)}
      {#if entries.length === 0}
        <p>There is nothing to restore.</p>
      {:else}
        <ul>
          {#each entries as entry (`${entry.item.kind} ${entry.item.id}`)}
            <li>
              <div class="grow">
                <p class="truncate"><strong>{nameOf(entry)}</strong></p>
                {#if entry.detail}<p class="truncate" title={entry.detail}>{entry.detail}</p>{/if}
                <p class="muted small">
                  Deleted {briefTime(entry.deletedAt)} · kept until {briefTime(entry.erasedAt)}
                </p>
              </div>
              <Button icon="undo" label="Restore {nameOf(entry)}" onclick={() => restore(entry)}>
                Restore
              </Button>
            </li>
          {/each}
        </ul>
      {/if}
    {/snippet}
  </Loaded>
  {#if problems}<Problems {problems} />{/if}
  <p role="status">{news}</p>
</Dialog>

<style>
  ul {
    max-height: 50vh;
    overflow-y: auto;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-1);
    border-top: 1px solid var(--border);
  }
</style>
