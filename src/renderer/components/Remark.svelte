<script lang="ts">
  import type { Snippet } from 'svelte'
  import { formatPlace, type Place } from '#shared/model/problem'
  import { showSource } from '../app/navigation.svelte'
  import Icon from './Icon.svelte'
  import type { IconName } from './icons'

  /** One line of a list of findings or checks. */
  interface Props {
    icon: IconName
    tone: 'muted' | 'good' | 'bad' | 'warning'
    /** What the icon means. */
    status: string
    place: Place
    runId?: string
    children: Snippet
    links?: Snippet
  }

  const { icon, tone, status, place, runId, children, links }: Props = $props()
  const source = $derived({ file: place.file, line: place.line })
</script>

<li>
  <Icon name={icon} {tone} label={status} hanging />
  <p>
    {@render children()}
    {@render links?.()}
    {#if place.line !== undefined}
      <button type="button" class="link small" onclick={() => showSource(source, runId)}>
        {place.file ? formatPlace(source) : `Line ${place.line}`}
      </button>
    {/if}
  </p>
</li>

<style>
  li {
    display: flex;
    gap: 10px;
    padding: 9px var(--space-4);
    border-top: 1px solid var(--border);
  }
  p > :global(.link) {
    margin-left: 6px;
  }
</style>
