<script lang="ts">
  import type { Scalar } from '#shared/model/game/inputs'
  import type { Run, SweepKind } from '#shared/model/run'
  import { previewChecks } from '#shared/presentation/kinds/balance/preview'
  import Card from '../../../components/Card.svelte'
  import Checks from '../../../components/Checks.svelte'
  import Problems from '../../../components/Problems.svelte'
  import type { LivePreview } from './live-preview.svelte'
  import type { Picture } from './picture'

  const {
    run,
    live,
    at,
    picture: Drawn,
  }: { run: Run<SweepKind>; live: LivePreview; at: Scalar; picture: Picture } = $props()
</script>

<div class="stack" role="group" aria-label="Preview" aria-busy={live.isBehind}>
  {#if live.problems}
    <Card title="The game cannot be played with these values"><Problems problems={live.problems} /></Card>
  {:else}
    <Drawn {run} {at} result={live.shown?.result ?? run.result} isRough={live.shown?.isWhole === false} />
    <Checks checks={previewChecks(run, live.shown)} />
  {/if}
</div>
