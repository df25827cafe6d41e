<script lang="ts">
  import type { Progress } from '#shared/api/events'
  import Lead from '../components/Lead.svelte'
  import LiveCurve from '../kinds/curves/LiveCurve.svelte'
  import Page from './Page.svelte'

  /** Covers the screen while a spec that was just opened is scanned. */
  const { title, curve }: { title: string; curve: NonNullable<Progress['curve']> } = $props()
</script>

<div>
  <Page {title}>
    <Lead sentence="Playing the game…" detail="The curve fills in as each value is measured." />
    <LiveCurve {curve} />
  </Page>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 3;
    /* A quick run passes without a flash. */
    animation: appear 0s 0.25s backwards;
  }
</style>
