<script lang="ts">
  import type { TuningKind } from '#shared/model/kinds/tuning'
  import type { Run } from '#shared/model/run'
  import MapView from '../phase-map/MapView.svelte'
  import SensitivityView from '../sensitivity/SensitivityView.svelte'
  import TipView from '../tip/TipView.svelte'

  const { run }: { run: Run<TuningKind> } = $props()
</script>

<div class="stack">
  {#if run.kind === 'tip'}
    <TipView {run} />
  {:else if run.kind === 'phase-map'}
    <MapView {run} />
  {:else}
    <SensitivityView {run} />
  {/if}
</div>
