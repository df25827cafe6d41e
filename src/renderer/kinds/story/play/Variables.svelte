<script lang="ts">
  import type { OutlineVariable, StoryValue } from '#shared/model/kinds/story/outline'
  import { valuesAfter, type Turn } from '#shared/model/kinds/story/playthrough'

  /** The variables after these turns. Those that the last one changed come first, and then those that any did. */
  const { variables, turns }: { variables: OutlineVariable[]; turns: Turn[] } = $props()

  const MOST = 300

  const initial = $derived(variables.map((variable) => variable.initial))
  const before = $derived(valuesAfter(initial, turns.slice(0, -1)))
  const values = $derived(valuesAfter(before, turns.slice(-1)))
  const moved = $derived(new Set(turns.flatMap(({ changes }) => changes.map(([variable]) => variable))))
  const isChanged = (at: number): boolean => values[at] !== before[at]
  const rankOf = (at: number): number => Number(isChanged(at)) + Number(moved.has(at))
  const order = $derived([...variables.keys()].sort((a, b) => rankOf(b) - rankOf(a)).slice(0, MOST))
  const shown = (value: StoryValue | undefined): string => String(value) || '–'
</script>

{#if variables.length > 0}
  <div role="group" aria-label="Variables">
    <h3 class="muted small medium">Variables</h3>
    <dl class="small">
      {#each order as at (at)}
        <div class={{ changed: isChanged(at), muted: !moved.has(at) }}>
          <dt class="truncate" title={variables[at]!.name}>{variables[at]!.name}</dt>
          <dd class="figures truncate" title={shown(values[at])}>
            {#if isChanged(at)}<span class="muted">{shown(before[at])} →</span>{/if}
            {shown(values[at])}
          </dd>
        </div>
      {/each}
    </dl>
    {#if variables.length > MOST}<p class="muted small">and {variables.length - MOST} more</p>{/if}
  </div>
{/if}

<style>
  dl {
    margin: var(--space-1) -6px 0;
  }
  dl > div {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    padding: 3px 6px;
    border-radius: var(--radius);
  }
  dd {
    flex: none;
    max-width: 65%;
  }
  .changed {
    background: var(--accent-soft);
    font-weight: 600;
  }
  span {
    font-weight: 400;
  }
</style>
