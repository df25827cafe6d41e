<script lang="ts">
  import type { Change } from '#shared/model/compare/change'
  import { formatPlace } from '#shared/model/problem'
  import { capitalise, count, formatInteger } from '#shared/model/words'
  import { formatChanged } from '#shared/presentation/compare/change'
  import { showSource } from '../../app/navigation.svelte'
  import Button from '../../components/Button.svelte'
  import Card from '../../components/Card.svelte'
  import { trackWords, type TrackedPiece } from './tracked-words'

  /** Changes to a text, each with its words marked and a link to its line. */
  const { changes, runIds }: { changes: Change[]; runIds: [before: string, after: string] } = $props()

  const SHOWN_AT_FIRST = 6
  const PAGE = 100

  // The button for more would take the room of the last row.
  let shown = $derived(changes.length > SHOWN_AT_FIRST + 1 ? SHOWN_AT_FIRST : changes.length)
  const left = $derived(changes.length - shown)
  const isOneFile = $derived(
    new Set(changes.flatMap(({ place, after }) => (place && after !== null ? place.file : []))).size <= 1 &&
      new Set(changes.flatMap(({ place, after }) => (place && after === null ? place.file : []))).size <= 1,
  )

  function deedOf({ form, before, after }: Change): string {
    if (form === 'renamed' || form === 'moved') return form
    return before === null ? 'added' : after === null ? 'removed' : ''
  }

  function piecesOf({ form, before, after }: Change): TrackedPiece[] {
    const [was, is] = [
      before === null ? '' : formatChanged(before),
      after === null ? '' : formatChanged(after),
    ]
    if (form === 'text' || form === 'moved' || !was || !is) return trackWords(was, is)
    return [...trackWords(was, ''), ...trackWords('', is)]
  }
</script>

<Card title="What changed" subtitle={count(changes.length, 'change')} flush>
  <ul aria-label="What changed">
    {#each changes.slice(0, shown) as change (change)}
      {const { subject, path, place, after } = $derived(change)}
      <li>
        <span title={path}>{capitalise(subject)} <span class="muted">{deedOf(change)}</span></span>
        <p>
          {#each piecesOf(change) as { kind, text }, at (at)}{#if kind === 'added'}<ins>
                {text}
              </ins>{:else if kind === 'removed'}<del>{text}</del>{:else}{text}{/if}{/each}
        </p>
        {#if place}
          <button
            type="button"
            class="link small truncate"
            title={formatPlace(place)}
            onclick={() => showSource(place, runIds[after === null ? 0 : 1])}
          >
            {isOneFile && place.line ? `line ${place.line}` : formatPlace(place)}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if left > 0}
    <div class="more">
      <Button variant="quiet" icon="down" onclick={() => (shown += PAGE)}>
        Show {formatInteger(Math.min(left, PAGE))} more
      </Button>
    </div>
  {/if}
</Card>

<style>
  ul {
    line-height: 22px;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 7fr) minmax(0, 2fr);
    align-items: baseline;
    gap: var(--space-4);
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--border);
  }
  li > button {
    justify-self: end;
    max-width: 100%;
  }
  p {
    white-space: pre-line;
  }
  ins,
  del {
    padding: 1px 3px;
    border-radius: 3px;
    box-decoration-break: clone;
    -webkit-box-decoration-break: clone;
  }
  ins {
    background: var(--good-soft);
    text-decoration: none;
  }
  del {
    background: var(--bad-soft);
    color: var(--muted);
  }
  del + ins {
    margin-left: 3px;
  }
  .more {
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--border);
  }
</style>
