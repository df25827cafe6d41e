<script lang="ts">
  import { untrack } from 'svelte'
  import { MOST_RUNS_COMPARED } from '#shared/model/compare/comparison'
  import { annotationsOf } from '#shared/model/run'
  import { count } from '#shared/model/words'
  import { presenterOf } from '#shared/presentation/kinds/presenters'
  import { withOverrides } from '#shared/presentation/overrides'
  import type { Asking } from '../../app/dialogs.svelte'
  import { query } from '../../app/query.svelte'
  import { briefTime } from '../../app/time'
  import Badge from '../../components/Badge.svelte'
  import Button from '../../components/Button.svelte'
  import Dialog from '../../components/Dialog.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import Swatch from '../../components/Swatch.svelte'
  import { runsAtHand, runsMatching } from './pickable-runs'

  interface Props extends Asking<string[]> {
    purpose: 'compare' | 'export'
    chosen: string[]
    specId: number | undefined
  }

  const { purpose, chosen: initial, specId, done }: Props = $props()

  const PURPOSES = {
    compare: { title: 'Compare two to six runs', confirm: 'Compare', fewest: 2, most: MOST_RUNS_COMPARED },
    export: { title: 'Export runs as one bundle', confirm: 'Export', fewest: 1, most: 1000 },
  }
  const PAGE = 40
  const { title, confirm, fewest, most } = $derived(PURPOSES[purpose])

  let chosen = $derived(initial)
  let filter = $state('')
  let shown = $state(PAGE)
  const runs = query(() =>
    filter.trim()
      ? runsMatching(filter.trim())
      : runsAtHand(
          specId,
          untrack(() => chosen),
        ),
  )

  /** By what was chosen at the start, so that a row stays in its place when it is ticked. */
  const chosenFirst = (a: { id: string }, b: { id: string }): number =>
    Number(initial.includes(b.id)) - Number(initial.includes(a.id))
  const without = (id: string): string[] => chosen.filter((other) => other !== id)
</script>

<Dialog
  {title}
  {confirm}
  wide
  disabled={chosen.length < fewest}
  onconfirm={() => done([...chosen])}
  onclose={() => done()}
>
  <input
    type="search"
    aria-label="Search the runs"
    placeholder="Search by name, label, note or answer"
    maxlength="200"
    bind:value={filter}
  />
  <Loaded query={runs}>
    {#snippet children(all)}
      <ul>
        {#each all
          .toSorted(chosenFirst)
          .filter(({ id }, index) => index < shown || chosen.includes(id)) as run (run.id)}
          {const position = $derived(chosen.indexOf(run.id))}
          <li>
            <label>
              <input
                type="checkbox"
                checked={position >= 0}
                disabled={position < 0 && chosen.length >= most}
                onchange={() => (chosen = position < 0 ? [...chosen, run.id] : without(run.id))}
              />
              <span class="words">
                <span class="name">
                  <strong class="truncate">{run.spec.name}</strong>
                  <strong>v{run.version.number}</strong>
                  <span class="kind muted truncate">
                    {[presenterOf(run.kind).label, ...annotationsOf(run, 'label')].join(' · ')}
                  </span>
                </span>
                <span class="muted small truncate">{run.sentence}</span>
                {#if run.overrides.length > 0}
                  <span class="warning small truncate">{withOverrides(run.overrides)}</span>
                {/if}
                {#each annotationsOf(run, 'note') as note (note)}<span class="small truncate" title={note}>
                    {note}
                  </span>{/each}
              </span>
            </label>
            {#if purpose === 'compare' && position >= 0}
              {#if position === 0}
                <Badge tone="accent">Baseline</Badge>
              {:else}
                <button
                  type="button"
                  class="link small"
                  onclick={() => (chosen = [run.id, ...without(run.id)])}
                >
                  Make baseline
                </button>
              {/if}
              <Swatch tone={position} />
            {/if}
            <span class="time muted small figures">{briefTime(run.createdAt)}</span>
          </li>
        {:else}
          <li class="muted"><p>No run has that in it.</p></li>
        {/each}
        {#if all.length > shown}
          <li><Button variant="quiet" icon="down" onclick={() => (shown += PAGE)}>More runs</Button></li>
        {/if}
      </ul>
      {#if all.length < fewest && !filter}
        <p class="muted">There is only one run so far. Change the spec or a setting, and run it again.</p>
      {:else}
        <p class="muted small" role="status">
          {count(chosen.length, 'run')} chosen. Search to find any that is not listed.
        </p>
      {/if}
    {/snippet}
  </Loaded>
</Dialog>

<style>
  ul {
    max-height: 42vh;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: 8px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 0 var(--space-3);
    white-space: nowrap;
  }
  li + li {
    border-top: 1px solid var(--border);
  }
  li:hover {
    background: var(--hover);
  }
  label,
  li p {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    min-width: 0;
    padding: 7px 0;
  }
  label {
    cursor: pointer;
  }
  .words {
    display: grid;
  }
  .name {
    display: flex;
    gap: 6px;
    min-width: 0;
  }
  .kind {
    flex: none;
    max-width: 65%;
  }
  .time {
    min-width: 42px;
    text-align: right;
  }
</style>
