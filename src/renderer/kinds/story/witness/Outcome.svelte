<script lang="ts">
  import type { OutlineNode } from '#shared/model/kinds/story/outline'
  import type { Witness } from '#shared/model/kinds/story/result'

  /** How a witness ends at its last `node`, and why a stuck player cannot go on. */
  const { witness, node }: { witness: Witness; node: OutlineNode } = $props()

  const MOST_LISTED = 20
  const { kind, target } = $derived(witness)
</script>

<div class={['outcome', { bad: kind !== 'ending' }]}>
  {#if kind === 'ending'}
    <strong>Ending: {target}</strong>
  {:else if kind === 'doomed'}
    <strong>No choice from here leads to an ending.</strong>
  {:else}
    <strong>Nothing is on offer.</strong>
    <ul class="small">
      {#each node.choices.slice(0, MOST_LISTED) as { key, text, condition } (key)}
        <li>
          {text ?? key}{#if condition !== undefined}<br /><span class="muted">Only if {condition}</span>{/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .outcome {
    margin-top: 6px;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--good-soft);
  }
  strong {
    color: var(--good);
  }
  .bad {
    background: var(--bad-soft);
  }
  .bad strong {
    color: var(--bad);
  }
  li {
    margin-top: var(--space-1);
  }
</style>
