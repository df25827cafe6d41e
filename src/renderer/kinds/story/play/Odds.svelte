<script lang="ts">
  import type { Route } from '#shared/model/kinds/story/lines'
  import { formatOdds, formatOddsRange } from '#shared/model/kinds/story/notation'
  import { onwardDetail } from '#shared/presentation/kinds/story/playing'
  import { query } from '../../../app/query.svelte'
  import Loaded from '../../../components/Loaded.svelte'
  import { call } from '../../../host/workbench'
  import type { PlayedProps } from '../played'

  const { run, route }: { run: PlayedProps['run']; route: Route } = $props()

  const MOST_LISTED = 8
  /** So that dragging through the turns does not queue a sample for each. */
  const PAUSE_MS = 120

  const wanted = $derived({ runId: run.id, route })
  const odds = query(async () => {
    const input = wanted
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
    return input === wanted ? call('story.odds', input) : undefined
  })
</script>

<div role="group" aria-label="Odds from here" aria-busy={odds.pending}>
  <h3 class="muted small medium">Odds from here</h3>
  <Loaded query={odds} label="Sampling…">
    {#snippet children(found)}
      {#if found}
        <ul class="small">
          {#each found.outcomes.slice(0, MOST_LISTED) as outcome (`${outcome.kind} ${outcome.name}`)}
            <li>
              <span class="name truncate" title={outcome.name}>{outcome.name}</span>
              <span class="figures medium">{formatOdds(outcome.ppm)}</span>
              <span class={['bar', outcome.kind]} style:--share="{outcome.ppm / 10_000}%"></span>
              <span class="range figures muted">{formatOddsRange(outcome)}</span>
            </li>
          {/each}
        </ul>
        <p class="muted small">
          {#if found.outcomes.length > MOST_LISTED}And {found.outcomes.length - MOST_LISTED} more.{/if}
          {onwardDetail(found, run.result)}
        </p>
      {/if}
    {/snippet}
  </Loaded>
</div>

<style>
  [aria-busy='true'] .bar {
    opacity: 0.3;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 44px 44px;
    align-items: center;
    gap: 0 var(--space-2);
    margin-top: 6px;
  }
  .figures {
    text-align: right;
  }
  .name {
    grid-column: span 2;
  }
  .range {
    grid-column: span 2;
    font-size: 11px;
    white-space: nowrap;
  }
  .bar {
    --fill: var(--accent-solid);
    height: 6px;
    border-radius: 3px;
    background: linear-gradient(to right, var(--fill) var(--share), var(--sunken) 0);
  }
  .stuck {
    --fill: var(--bad);
  }
  .unfinished {
    --fill: var(--muted);
  }
  p {
    margin-top: var(--space-2);
  }
</style>
