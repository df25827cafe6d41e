<script lang="ts">
  import { attempt, type Problems as ProblemList } from '#shared/model/problem'
  import { formatBytes, spaceTable, tellDropped, tellErasable } from '#shared/presentation/store-space'
  import { followLibrary } from '../../app/activity.svelte'
  import type { Asking } from '../../app/dialogs.svelte'
  import { query } from '../../app/query.svelte'
  import Button from '../../components/Button.svelte'
  import Dialog from '../../components/Dialog.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import Problems from '../../components/Problems.svelte'
  import Table from '../../components/Table.svelte'
  import { call } from '../../host/workbench'

  const { done }: Asking<never> = $props()

  /** What the tallest dialog leaves for it, in pixels. */
  const tableHeight = Math.max(200, Math.round(0.8 * innerHeight) - 400)

  const measured = query(() => (followLibrary(), call('space.measure', {})))
  /** Undefined stands for all the specs. */
  let specId = $state<number>()
  let isAskingToErase = $state(false)
  let isBusy = $state(false)
  let news = $state('')
  let problems = $state.raw<ProblemList>()

  async function perform(underWay: string, work: () => Promise<string>): Promise<void> {
    ;[isBusy, isAskingToErase, news] = [true, false, underWay]
    const outcome = await attempt(work)
    isBusy = false
    problems = outcome.ok ? undefined : outcome.problems
    news = outcome.ok ? outcome.value : ''
  }

  const dropPlays = (): Promise<void> =>
    perform('Dropping plays…', async () => tellDropped(await call('space.dropPlays', { specId })))

  const erase = (): Promise<void> =>
    perform('Erasing…', async () => {
      await call('space.eraseDeleted', {})
      return 'It has been erased.'
    })
</script>

<Dialog title="Disk space" wide onclose={() => done()}>
  <Loaded query={measured}>
    {#snippet children(space)}
      {const chosen = $derived(space.specs.find(({ id }) => id === specId))}
      {const oldBytes = $derived(
        (chosen ? [chosen] : space.specs).reduce((sum, spec) => sum + spec.oldPlayBytes, 0),
      )}
      {const erasable = $derived(tellErasable(space))}
      <div class="stack">
        <p>
          The library takes <strong>{formatBytes(space.bytes)}</strong>, in
          <span class="path">{space.file}</span>.
        </p>
        <Table
          table={spaceTable(space)}
          subtitle="Pick a spec to drop only its old plays"
          empty="There are no specs yet."
          maxHeight={tableHeight}
          selected={chosen && space.specs.indexOf(chosen)}
          onpick={(at) => (specId = space.specs[at] === chosen ? undefined : space.specs[at]!.id)}
        />
        <div class="offer">
          <p class="grow">
            Old plays{chosen ? ` of ${chosen.name}` : ''} take {formatBytes(oldBytes)}.
            <span class="muted">
              They belong to runs that later ones have replaced. Without them every result stays, and a
              comparison that needs them plays them again.
            </span>
          </p>
          <Button disabled={isBusy || oldBytes === 0} onclick={dropPlays}>Drop old plays</Button>
        </div>
        {#if erasable}
          <div class="offer">
            <p class="grow">
              {erasable}
              {#if isAskingToErase}<strong class="error">Once erased, it cannot be restored.</strong>{/if}
            </p>
            <!-- Not in the place of the button that asks, so that a double click erases nothing. -->
            {#if isAskingToErase}<Button icon="trash" onclick={erase}>Erase for good</Button>{/if}
            <Button disabled={isBusy} onclick={() => (isAskingToErase = !isAskingToErase)}>
              {isAskingToErase ? 'No, keep all of it' : 'Erase now…'}
            </Button>
          </div>
        {/if}
      </div>
    {/snippet}
  </Loaded>
  {#if problems}<Problems {problems} />{/if}
  <p role="status">{news}</p>
</Dialog>

<style>
  .offer {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .path {
    overflow-wrap: anywhere;
  }
</style>
