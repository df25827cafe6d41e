<script lang="ts">
  import type { OutlineChoice, StoryOutline } from '#shared/model/kinds/story/outline'
  import type { PlayState } from './play-state.svelte'

  /** What the player can do now, or why they can do nothing. */
  interface Props {
    play: PlayState
    outline: StoryOutline
    isDoomed: boolean
    onchoose: () => void
  }

  const { play, outline, isDoomed, onchoose }: Props = $props()

  const MOST_BARRED = 20

  const { offered, ending, nodes } = $derived(play.turn)
  const isStuck = $derived(offered.length === 0 && play.current === play.last)
  const barred = $derived(outline.nodes.find(({ id }) => id === nodes.at(-1))?.choices ?? [])

  /** A choice that can be taken only once is gone whether or not its condition holds. */
  function noteOn({ text, line, condition }: OutlineChoice): string {
    const wasTaken = play.turns.some(
      ({ choice }) => choice && choice.line === line && (choice.written ?? choice.text) === text,
    )
    return [wasTaken && 'Taken earlier', condition && `Only if ${condition}`].filter(Boolean).join(' · ')
  }
</script>

{#if ending !== undefined}
  <div class="outcome"><strong>Ending: {ending}</strong></div>
{:else if isDoomed}
  <div class="outcome bad"><strong>No choice from here leads to an ending.</strong></div>
{:else if isStuck}
  <div class="outcome bad">
    <strong>Nothing is on offer.</strong>
    <ul class="small">
      {#each barred.slice(0, MOST_BARRED) as choice (choice.key)}
        {const note = $derived(noteOn(choice))}
        <li>
          {choice.text ?? choice.key}{#if note}<br /><span class="muted">{note}</span>{/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}
{#if offered.length > 0}
  <ol aria-label="On offer">
    {#each offered as { text }, way (way)}
      <li>
        <button
          type="button"
          class={{ next: way === play.nextWay }}
          onclick={() => (onchoose(), play.choose(way))}
        >
          <span class="muted small figures" aria-hidden="true">{way + 1}</span>
          <span class="grow">{text || '(no text)'}</span>
          {#if way === play.nextWay}<span class="muted small">on this route</span>{/if}
        </button>
      </li>
    {/each}
  </ol>
{/if}

<style>
  .outcome,
  ol {
    margin-top: var(--space-3);
  }
  .outcome {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--good-soft);
  }
  strong {
    color: var(--good);
  }
  .bad {
    background: var(--bad-soft);
  }
  .bad strong {
    color: var(--bad);
  }
  li {
    margin-top: 6px;
  }
  button {
    display: flex;
    align-items: baseline;
    gap: 10px;
    width: 100%;
    padding: 7px var(--space-3);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  button:hover {
    background: var(--hover);
  }
  .next {
    border-color: var(--accent-solid);
  }
</style>
