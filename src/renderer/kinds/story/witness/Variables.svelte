<script lang="ts">
  import type { OutlineVariable } from '#shared/model/kinds/story/outline'
  import type { WitnessStep } from '#shared/model/kinds/story/witness'

  interface Props {
    variables: OutlineVariable[]
    step: WitnessStep
    before: WitnessStep | undefined
    /** The indexes of those that the witness ever changes, which are listed first. */
    moving: ReadonlySet<number>
  }

  const { variables, step, before, moving }: Props = $props()

  const MOST = 300
  const shown = ({ values }: WitnessStep, at: number): string => String(values[at]) || '–'
  const order = $derived(
    [...variables.keys()].sort((a, b) => Number(moving.has(b)) - Number(moving.has(a))).slice(0, MOST),
  )
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="pane" role="group" aria-label="Variables" tabindex="0">
  <h3 class="muted small medium">Variables</h3>
  <dl class="small">
    {#each order as at (at)}
      {const changed = $derived(step.changed.includes(at))}
      <div class={{ changed, muted: !moving.has(at) }}>
        <dt class="truncate" title={variables[at]!.name}>{variables[at]!.name}</dt>
        <dd class="figures truncate" title={shown(step, at)}>
          {#if changed && before}<span class="muted">{shown(before, at)} →</span>{/if}
          {shown(step, at)}
        </dd>
      </div>
    {/each}
  </dl>
  {#if variables.length > MOST}<p class="muted small">and {variables.length - MOST} more</p>{/if}
</div>

<style>
  .pane {
    flex: none;
    width: clamp(150px, 18%, 260px);
    padding: 10px 6px;
    overflow: auto;
    outline-offset: -2px;
  }
  h3,
  p,
  dl > div {
    padding: 3px var(--space-2);
  }
  dl > div {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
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
