<script lang="ts">
  import type { Override } from '#shared/model/overrides'
  import { overridesSentence, withOverrides } from '#shared/presentation/overrides'
  import Icon from '../../components/Icon.svelte'
  import type { IconName } from '../../components/icons'
  import type { FileTone } from './file-status'

  interface Props {
    name: string
    icon?: IconName
    /** At the end of the line. */
    aside?: string
    /** What a file on disk has to do with it. */
    mark?: { text: string; tone: FileTone; title: string }
    /** On further lines. */
    detail?: string
    /** Of the run whose answer is the detail. */
    overrides?: Override[]
    current?: boolean
    expanded?: boolean
    pinned?: boolean
    failing?: boolean
    onclick: () => void
  }

  const {
    name,
    icon,
    aside,
    mark,
    detail,
    overrides = [],
    current = false,
    expanded,
    pinned,
    failing,
    onclick,
  }: Props = $props()

  let row: HTMLElement
  const isCurrent = $derived(current)
  $effect(() => {
    if (isCurrent) row.scrollIntoView({ block: 'nearest' })
  })
</script>

<button
  type="button"
  bind:this={row}
  aria-current={current}
  aria-expanded={expanded}
  title={detail ?? name}
  {onclick}
>
  <span class="line">
    {#if icon}<Icon name={icon} tone="muted" />{/if}
    <span class="medium truncate">{name}</span>
    {#if pinned}<Icon name="pin" size={13} tone="accent" label="Pinned as the baseline" />{/if}
    {#if failing}<Icon name="error" size={13} tone="bad" label="Has errors" />{/if}
    {#if mark}
      <span class="mark dot muted small" title={mark.title} style:--dot="var(--{mark.tone})">
        {mark.text}
      </span>
    {/if}
    {#if aside}<span class="aside muted small">{aside}</span>{/if}
  </span>
  {#if detail}<span class="detail muted small">{detail}</span>{/if}
  {#if overrides.length > 0}
    <span class="detail warning small" title={overridesSentence(overrides)}>
      {withOverrides(overrides)}
    </span>
  {/if}
</button>

<style>
  button {
    display: block;
    width: 100%;
    margin-bottom: 1px;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current='true'] {
    background: var(--accent-soft);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 7px;
  }
  .aside {
    flex: none;
    margin-left: auto;
  }
  .mark {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
  }
  .detail {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    line-height: 1.4;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
