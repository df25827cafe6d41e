<script lang="ts">
  import type { Snippet } from 'svelte'
  import Icon from './Icon.svelte'
  import type { IconName } from './icons'

  interface Props {
    tone?: 'muted' | 'accent' | 'good' | 'bad' | 'warning'
    icon?: IconName
    children: Snippet
  }

  const { tone = 'muted', icon, children }: Props = $props()
</script>

<span
  style:color="var(--{tone})"
  style:background={tone === 'muted' ? 'var(--hover)' : `var(--${tone}-soft)`}
>
  {#if icon}<Icon name={icon} size={13} />{/if}
  {@render children()}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    padding: 0 7px;
    border-radius: 10px;
    font-size: var(--text-small);
    font-weight: 500;
    line-height: 20px;
    white-space: nowrap;
  }
</style>
