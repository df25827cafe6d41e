<script lang="ts">
  import { count } from '#shared/model/words'
  import { shortRoute, type ShownCause } from '#shared/presentation/findings'
  import { showTab } from '../../app/navigation.svelte'
  import Icon from '../Icon.svelte'
  import Placed from '../Placed.svelte'
  import Remedies from '../Remedies.svelte'
  import type { RemediesOf } from './remedies'
  import ShortList from './ShortList.svelte'

  /** What is wrong at its first place, the way there, and the other places where it shows. */
  const { cause, runId, remediesOf }: { cause: ShownCause; runId?: string; remediesOf?: RemediesOf } =
    $props()

  /** An error with no more other places than this shows them unasked. */
  const MOST_OPEN = 3

  const [first, ...others] = $derived(cause.places)
  let isWhole = $state(false)
  const steps = $derived(isWhole ? cause.route : shortRoute(cause.route))
  const isShort = $derived(first.severity === 'error' && others.length <= MOST_OPEN)
  let isOpen = $derived(isShort)
</script>

<Placed place={first} {runId}>{first.message}</Placed>
{#if steps.length > 0}
  <div class="route small">
    <span class="muted" aria-hidden="true">Route</span>
    <ol aria-label="Route">
      {#each steps as step, index (index)}
        <li>
          {#if typeof step === 'string'}
            <span class="step truncate" title={step}>{step}</span>
          {:else}
            <button type="button" class="link" onclick={() => (isWhole = true)}>
              {count(step, 'more choice')}
            </button>
          {/if}
          {#if index < steps.length - 1}<Icon name="right" size={12} tone="muted" />{/if}
        </li>
      {/each}
    </ol>
    <button type="button" class="play link" onclick={() => showTab('play', { finding: first }, runId)}>
      Play it
    </button>
  </div>
{/if}
{#if others.length > 0 && !isShort}
  <button type="button" class="toggle link small" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    <Icon name={isOpen ? 'down' : 'right'} size={12} />{count(others.length, 'more place')}
  </button>
{/if}
{#if isOpen && others.length > 0}
  <div class="places small">
    <ShortList label="Other places" items={others} first={10}>
      {#snippet row(place)}
        <li><Placed {place} {runId}><span class="muted">{place.message}</span></Placed></li>
      {/snippet}
    </ShortList>
  </div>
{/if}
{#if remediesOf}<Remedies remedies={remediesOf(first)} />{/if}

<style>
  .route {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 2px;
    min-width: 0;
  }
  ol li {
    display: flex;
    align-items: center;
    gap: 2px;
    min-width: 0;
  }
  .play {
    flex: none;
  }
  .step {
    max-width: 240px;
    padding: 0 6px;
    border-radius: 4px;
    background: var(--sunken);
  }
  .toggle {
    display: flex;
    align-items: center;
    gap: 2px;
    margin-top: 2px;
  }
  .places {
    margin-top: 3px;
    padding-left: 14px;
  }
  .places li {
    margin-bottom: 2px;
  }
</style>
