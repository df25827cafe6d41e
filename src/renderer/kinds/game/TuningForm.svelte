<script lang="ts">
  import type { TuningKind } from '#shared/model/kinds/tuning'
  import type { Run, RunOrder } from '#shared/model/run'
  import { query } from '../../app/query.svelte'
  import { measure, startRun } from '../../app/running.svelte'
  import Card from '../../components/Card.svelte'
  import Empty from '../../components/Empty.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import { call } from '../../host/workbench'
  import MapForm from '../phase-map/MapForm.svelte'
  import SensitivityForm from '../sensitivity/SensitivityForm.svelte'
  import TipForm from '../tip/TipForm.svelte'
  import { numbersOf } from './drafts'

  interface Props {
    /** The form starts from this run's settings. */
    run: Run<'balance' | TuningKind>
    /** Given in a tab of a scan, which shows the new run in place. */
    kind?: TuningKind
  }

  const { run, kind }: Props = $props()
  const versionId = $derived(run.version.id)
  const game = query(() => call('versions.game', { versionId }))
  const onorder = (order: RunOrder): Promise<unknown> => (kind ? measure : startRun)(versionId, order)
</script>

<Loaded query={game}>
  {#snippet children({ inputs, readings })}
    <!-- A simulator's readings are only known from a run of it. -->
    {const given = $derived({
      inputs,
      readings: readings.length > 0 ? readings : [run.result.readingInfo].flat(),
      onorder,
    })}
    {#if run.kind === 'sensitivity' || (run.kind === 'balance' && kind === 'sensitivity')}
      <SensitivityForm {run} {...given} />
    {:else if numbersOf(inputs).length === 0}
      <Card>
        <Empty title="Nothing to sweep" detail="This spec has no number among its params or tables." />
      </Card>
    {:else if run.kind === 'tip' || (run.kind === 'balance' && kind === 'tip')}
      <TipForm {run} {...given} />
    {:else}
      <MapForm {run} {...given} />
    {/if}
  {/snippet}
</Loaded>
