<script lang="ts">
  import type { PlayTrace } from '#shared/model/game/trace'
  import { count } from '#shared/model/words'
  import { thoughtsOf } from '#shared/presentation/players/sentences'
  import { showSource } from '../../app/navigation.svelte'
  import Card from '../../components/Card.svelte'
  import Chart from '../../components/Chart.svelte'
  import Empty from '../../components/Empty.svelte'
  import Lines, { type Line } from '../../components/Lines.svelte'
  import Problems from '../../components/Problems.svelte'
  import { valueText } from '../../kinds/balance/value-text'
  import { trackedChart } from './charts'

  /** One play from inside: how it came out, its log, and the series that it tracked. */
  interface Props {
    trace: PlayTrace
    runId: string
    title: string
    /** Series that the screen draws in its own way. */
    omit: string[]
  }

  const { trace, runId, title, omit }: Props = $props()

  const lines = $derived(
    trace.log.map(({ text, decision }, index) => ({
      text,
      aside: decision && thoughtsOf(decision),
      number: index + 1,
    })),
  )
  const link = {
    label: () => 'Show the line that wrote this',
    follow: ({ number }: Line) => {
      const { file, line } = trace.log[number - 1]!
      showSource({ file, line }, runId)
    },
  }
</script>

<div class="stack">
  <Card {title} subtitle={lines.length > 0 ? `${count(lines.length, 'line')} of log` : undefined} flush>
    <div class="outcome stack">
      {#if trace.fault}<Problems problems={[trace.fault]} />{/if}
      {#if trace.outputs}
        <dl>
          {#each Object.entries(trace.outputs) as [name, value] (name)}
            <div class={{ long: typeof value === 'object' && value !== null }}>
              <dt class="muted small">{name}</dt>
              <dd class="figures"><strong>{valueText(value)}</strong></dd>
            </div>
          {/each}
        </dl>
      {/if}
      {#if trace.truncated}<p class="muted">
          This play recorded more than is kept, so its end is missing.
        </p>{/if}
    </div>
    {#if lines.length > 0}
      <Lines label="Log of {title}" {lines} maxHeight={300} {link} />
    {:else}
      <Empty
        icon="file"
        title="This play logged nothing"
        detail="Call log(…) in the script or rules to follow a play step by step."
      />
    {/if}
  </Card>
  {#each trace.series.filter(({ name }) => !omit.includes(name)) as tracked (tracked.name)}
    <Chart chart={trackedChart(tracked)} />
  {/each}
</div>

<style>
  .outcome {
    padding: 0 var(--space-4) var(--space-3);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
    overflow-wrap: anywhere;
  }
  .long {
    order: 1;
    flex-basis: 100%;
  }
  .long strong {
    font-weight: 400;
  }
</style>
