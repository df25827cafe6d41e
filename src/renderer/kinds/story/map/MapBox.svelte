<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { count } from '#shared/model/words'
  import { toneColour } from '../../../app/theme'
  import Icon from '../../../components/Icon.svelte'
  import type { BoxBounds } from './layout'
  import { fillOpacity, type BoxLook } from './paint'
  import type { ViewBox } from './views'

  interface Props extends HTMLButtonAttributes {
    box: ViewBox
    frame: BoxBounds
    look: BoxLook
    /** It is a scene. */
    folded: boolean
    /** A search has found it. */
    found: boolean
  }

  const { box, frame, look, folded, found, ...rest }: Props = $props()

  const { tone, strength, figure, meaning, mark, faded, dashed } = $derived(look)
  const remarks = $derived(
    [
      folded && count(box.nodes.length, 'node'),
      mark?.label,
      meaning,
      box.hidden > 0 && `${count(box.hidden, 'link')} not shown`,
    ].filter(Boolean),
  )
</script>

<button
  type="button"
  class={{ folded, found, faded, dashed }}
  title={[box.label, ...remarks].join(' · ')}
  style:left="{frame.x - frame.width / 2}px"
  style:top="{frame.y - frame.height / 2}px"
  style:width="{frame.width}px"
  style:height="{frame.height}px"
  style:--tone={tone === undefined ? undefined : toneColour(tone)}
  style:--fill={fillOpacity(strength)}
  {...rest}
>
  {#if mark}<span class="mark" style:color={toneColour(mark.tone)}>
      <Icon name={mark.icon} size={16} />
    </span>{/if}
  <span class="truncate">{box.label}</span>
  {#if figure}<span class="figure figures">{figure}</span>{/if}
  {#if box.hidden > 0}<span class="more figures" aria-hidden="true">+{box.hidden}</span>{/if}
  <span class="visually-hidden">{remarks.join(', ')}</span>
</button>

<style>
  button {
    position: absolute;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 5px;
    padding: 0 7px;
    border: 1px solid var(--tone, var(--border-strong));
    border-radius: 7px;
    background: var(--surface);
    font-size: var(--text-small);
    font-weight: 500;
    isolation: isolate;
  }
  button::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 0;
    border-radius: 6px;
    background: var(--tone, transparent);
    opacity: var(--fill);
  }
  .folded {
    box-shadow:
      3px 3px 0 -1px var(--surface),
      3px 3px var(--tone, var(--border-strong));
  }
  .faded {
    color: var(--muted);
  }
  .dashed {
    border-style: dashed;
  }
  button:hover {
    border-color: var(--ink);
  }
  .found {
    box-shadow:
      0 0 0 2px var(--page),
      0 0 0 4px var(--warning);
  }
  [aria-current='true'] {
    box-shadow:
      0 0 0 2px var(--page),
      0 0 0 4px var(--ink);
  }
  button:focus-visible {
    outline-offset: 2px;
  }
  .figure {
    padding-left: 5px;
    border-left: 1px solid var(--tone);
    line-height: 14px;
    font-size: 11px;
    font-weight: 400;
  }
  .mark {
    position: absolute;
    top: -9px;
    left: -9px;
    padding: 1px;
    border-radius: 50%;
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--border);
  }
  .more {
    position: absolute;
    top: -8px;
    right: -8px;
    padding: 0 4px;
    border-radius: 8px;
    background: var(--muted);
    color: var(--surface);
    font-size: 10px;
    line-height: 15px;
  }
</style>
