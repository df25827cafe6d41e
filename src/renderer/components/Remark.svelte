<script lang="ts">
  import type { Snippet } from 'svelte'
  import Icon from './Icon.svelte'
  import type { IconName } from './icons'

  /** One entry of a list of findings or checks. */
  interface Props {
    icon: IconName
    tone: 'muted' | 'good' | 'bad' | 'warning'
    /** What the icon means. */
    status: string
    children: Snippet
  }

  const { icon, tone, status, children }: Props = $props()
</script>

<li>
  <Icon name={icon} {tone} label={status} hanging />
  <div class="grow">{@render children()}</div>
</li>

<style>
  li {
    display: flex;
    gap: 10px;
    padding: 9px var(--space-4);
    border-top: 1px solid var(--border);
  }
</style>
