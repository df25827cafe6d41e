<script lang="ts">
  import { count, formatInteger } from '#shared/model/words'
  import { excerptOf } from '#shared/presentation/kinds/story/lines'
  import type { Sheet } from './sheet'
  import { compareSpots, type Spot, type Stretch } from './spots'

  interface Props {
    title: string
    sheets: Sheet[]
    stretches: Stretch[]
    at: Spot
    onpick: (spot: Spot) => void
  }

  const { title, sheets, stretches, at, onpick }: Props = $props()

  const PAGE = 50
  let listed = $state(PAGE)

  function placeOf({ sheet, row, first }: Stretch): string {
    const { path, rows, notation } = sheets[sheet]!
    if (notation) return first.node ?? path
    return `${sheets.length > 1 ? `${path.split('/').at(-1)!}:` : 'Line '}${rows[row]!.line!}`
  }
</script>

<h3 class="muted small">{title}</h3>
<ul aria-label={title}>
  {#each stretches.slice(0, listed) as stretch (stretch)}
    <li>
      <button type="button" aria-pressed={compareSpots(stretch, at) === 0} onclick={() => onpick(stretch)}>
        <span class="truncate">{excerptOf(stretch.first.text)}</span>
        <span class="muted small truncate">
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

<style>
  h3 {
    padding: var(--space-3) var(--space-4) var(--space-1);
    border-top: 1px solid var(--border);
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
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    background: var(--accent-soft);
  }
</style>
