<script lang="ts">
  import type { OutlineVariable } from '#shared/model/kinds/story/outline'
  import type { Turn } from '#shared/model/kinds/story/playthrough'
  import type { Place } from '#shared/model/problem'
  import { count } from '#shared/model/words'
  import { showNode } from '../../../app/navigation.svelte'
  import Icon from '../../../components/Icon.svelte'
  import Placed from '../../../components/Placed.svelte'
  import ForkLine from './ForkLine.svelte'
  import type { PlayState } from './play-state.svelte'

  interface Props {
    turn: Turn
    play: PlayState
    variables: OutlineVariable[]
    /** The line that the route was asked for. */
    marked?: Place
    /** Goes back to before its choice. */
    onback: () => void
  }

  const { turn, play, variables, marked, onback }: Props = $props()

  const MOST_CHANGES = 6
  /** More forks than this in one turn would bury its prose. */
  const MOST_OPEN_FORKS = 4

  const forks = $derived(turn.parts.filter((part) => 'outcomes' in part).length)
  let showsForks = $derived(forks <= MOST_OPEN_FORKS)
  const node = $derived(turn.nodes.at(-1))
  const changes = $derived(
    turn.changes
      .slice(0, MOST_CHANGES)
      .map(([variable, value]) => `${variables[variable]?.name} = ${String(value) || '""'}`),
  )
  const isMarked = ({ file, line }: Place): boolean =>
    line !== undefined && line === marked?.line && file === marked.file
</script>

{#if turn.choice}
  <button type="button" class="choice medium" title="Go back to this choice" onclick={onback}>
    <Icon name="right" size={12} />{turn.choice.text || '(no text)'}
  </button>
{/if}
{#each turn.parts as part, index (index)}
  {#if part.kind === 'paragraph'}
    <p class="prose">
      {#each part.runs as run, at (at)}{#if isMarked(run)}<mark>{run.text}</mark>{:else}{run.text}{/if}{/each}
    </p>
  {:else if part.kind === 'fault'}
    <div class="fault"><Placed place={part}>{part.message}</Placed></div>
  {:else if showsForks}
    <ForkLine fork={part} {play} />
  {/if}
{/each}
<p class="notes muted small">
  {#if node !== undefined}
    <button type="button" aria-label="Show on the map: {node}" onclick={() => showNode(node)}>{node}</button>
  {/if}
  {#each changes as change, at (at)}<span class="change truncate" title={change}>{change}</span>{/each}
  {#if turn.changes.length > MOST_CHANGES}<span>and {turn.changes.length - MOST_CHANGES} more</span>{/if}
  {#if !showsForks}
    <button type="button" class="link" onclick={() => (showsForks = true)}>
      {count(forks, 'roll')} or guesses
    </button>
  {/if}
</p>

<style>
  .choice {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-top: var(--space-3);
    padding: 3px 10px 3px 6px;
    border-radius: var(--radius);
    background: var(--accent-soft);
    overflow-wrap: anywhere;
  }
  .choice:hover,
  .notes button:hover {
    text-decoration: underline;
  }
  .prose {
    margin-top: var(--space-2);
    font-size: var(--text-large);
    line-height: 1.55;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  mark {
    background: var(--warning-soft);
    color: inherit;
    box-shadow: 0 0 0 2px var(--warning-soft);
  }
  .fault {
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--bad-soft);
  }
  .notes {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-2);
    margin-top: var(--space-1);
  }
  .change {
    max-width: 240px;
    padding: 0 6px;
    border-radius: 4px;
    background: var(--sunken);
  }
</style>
