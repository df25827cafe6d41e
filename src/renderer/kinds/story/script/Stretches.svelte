<script lang="ts">
  import { count, formatInteger } from '#shared/model/words'
  import { excerptOf } from '#shared/presentation/kinds/story/lines'
  import type { ScriptSheet } from './sheet'
  import { compareSpots, type ScriptSpot, type Stretch } from './spots'

  interface Props {
    title: string
    sheets: ScriptSheet[]
    stretches: Stretch[]
    at: ScriptSpot
    onpick: (spot: ScriptSpot) => void
  }

  const { title, sheets, stretches, at, onpick }: Props = $props()

  const PAGE = 50
  /** In pixels: the heading stays at the top of the list. */
  const HEADING = 34
  let listed = $state(PAGE)

  const picked = $derived(stretches.find((stretch) => compareSpots(stretch, at) === 0))

  /** Scrolls the list alone, where `scrollIntoView` would move the page too. */
  function keepInView({ offsetParent: list, offsetTop, offsetHeight }: HTMLElement): void {
    if (!list) return
    list.scrollTop = Math.min(
      offsetTop - HEADING,
      Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight),
    )
  }

  function placeOf({ sheet, row, first }: Stretch): string {
    const { path, rows, notation } = sheets[sheet]!
    if (notation) return first.node ?? path
    return `${sheets.length > 1 ? `${path.split('/').at(-1)!}:` : 'Line '}${rows[row]!.line!}`
  }
</script>

{#if stretches.length > 0}
  <h3 class="muted small">{title}</h3>
  <ul aria-label={title}>
    {#each stretches.slice(0, listed) as stretch (stretch)}
      <li>
        <button
          type="button"
          {@attach stretch === picked && keepInView}
          aria-pressed={stretch === picked}
          onclick={() => onpick(stretch)}
        >
          <span class="truncate">{excerptOf(stretch.first.text)}</span>
          <span class="why muted small">
            {[placeOf(stretch), stretch.length > 1 && count(stretch.length, 'line'), stretch.first.reason]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </button>
      </li>
    {/each}
    {#if stretches.length > listed}
      <li>
        <button type="button" class="link" onclick={() => (listed += 10 * PAGE)}>
          {formatInteger(stretches.length - listed)} more
        </button>
      </li>
    {/if}
  </ul>
{/if}

<style>
  h3 {
    position: sticky;
    top: 0;
    background: var(--page);
    padding: var(--space-3) var(--space-4) var(--space-1);
  }
  ul {
    padding: 0 var(--space-2) var(--space-2);
  }
  button {
    display: grid;
    width: 100%;
    padding: 5px var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  .why {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    background: var(--accent-soft);
  }
</style>
