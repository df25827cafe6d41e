<script lang="ts" generics="Kind extends GameKind">
  import type { ReadingTable } from '#shared/model/game/result'
  import type { GameInfo } from '#shared/model/library'
  import type { GameKind, Run, RunOrder } from '#shared/model/run'
  import { query } from '../../app/query.svelte'
  import { startRun } from '../../app/running.svelte'
  import Card from '../../components/Card.svelte'
  import Empty from '../../components/Empty.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import { call } from '../../host/workbench'
  import type { FollowUp } from './follow-up'

  /** Gives a form the inputs and readings of the run's game. */
  interface Props {
    run: Run<GameKind>
    form: FollowUp<Kind>['form']
    /** What the form starts from, if not the run's own settings. */
    propose?: (game: GameInfo) => ReturnType<FollowUp<Kind>['propose']>
    scanned?: ReadingTable
    start?: typeof startRun
  }

  const { run, form: Form, propose = () => run.settings, scanned, start = startRun }: Props = $props()
  const versionId = $derived(run.version.id)
  const game = query(() => call('versions.game', { versionId }))
</script>

<Loaded query={game}>
  {#snippet children(info)}
    {const { inputs, held, readings, isScript } = $derived(info)}
    {const settings = $derived(propose(info))}
    {#if typeof settings === 'string'}
      <Card><Empty title="This game cannot be asked that" detail={settings} /></Card>
    {:else}
      <!-- A simulator's readings are only known from a run of it. -->
      <Form
        {settings}
        {inputs}
        {held}
        {isScript}
        {scanned}
        readings={readings.length > 0 ? readings : [run.result.readingInfo].flat()}
        onorder={(order) => start(versionId, order as RunOrder, run.id)}
      />
    {/if}
  {/snippet}
</Loaded>
