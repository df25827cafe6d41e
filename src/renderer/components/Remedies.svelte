<script lang="ts">
  import type { Remedy } from './remedy'

  /** Shows nothing if there are none. */
  const { remedies }: { remedies: Remedy[] } = $props()

  let isBusy = $state(false)

  async function take({ apply }: Remedy): Promise<void> {
    if (isBusy) return
    isBusy = true
    await apply().finally(() => (isBusy = false))
  }
</script>

{#if remedies.length > 0}
  <div class="row small" aria-busy={isBusy}>
    {#each remedies as remedy (remedy.label)}
      <button type="button" class="link" title={remedy.help} onclick={() => take(remedy)}>
        {remedy.label}
      </button>
    {/each}
  </div>
{/if}

<style>
  .row {
    gap: 0 var(--space-4);
    margin-top: 2px;
  }
  button {
    min-height: 24px;
  }
  [aria-busy='true'] button {
    cursor: progress;
  }
</style>
