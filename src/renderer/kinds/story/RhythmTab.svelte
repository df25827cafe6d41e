<script lang="ts">
  import { hasDialogue } from '#shared/model/kinds/story/result'
  import { formatQuantity } from '#shared/model/quantity'
  import { proxyCaveat } from '#shared/presentation/kinds/story/labels'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import { rhythmChart } from '#shared/presentation/kinds/story/charts/rhythm'
  import { rhythmSentence } from '#shared/presentation/kinds/story/sentences'
  import { actsTable } from '#shared/presentation/kinds/story/tables/acts'
  import { showSource } from '../../app/navigation.svelte'
  import Badge from '../../components/Badge.svelte'
  import Card from '../../components/Card.svelte'
  import Chart from '../../components/Chart.svelte'
  import Empty from '../../components/Empty.svelte'
  import Lead from '../../components/Lead.svelte'
  import Table from '../../components/Table.svelte'
  import Term from '../../components/Term.svelte'
  import type { TabProps } from '../view'
  import { placeOf } from './played'

  const { run }: TabProps<'story'> = $props()

  const ON_THE_MAP = 'Or pick a node on the map, and choose Set its tension.'

  const { outline, rhythm, format } = $derived(run.result)
  const advice = $derived(
    format === undefined
      ? 'List the beats, each with an id, an act and a tension from 1 to 5.'
      : format === 'Ink'
        ? 'Tag lines with # act: 2 and # tension: 4, from 1 to 5.'
        : format === 'Yarn'
          ? 'Give nodes the headers act: 2 and tension: 4, from 1 to 5.'
          : 'Tag passages with act-2 and tension-4, from 1 to 5.',
  )
</script>

{#if rhythm}
  {const remainder = $derived(1000 - rhythm.shareTotalPermille)}
  <!-- With no dialogue, this is already the sentence of the run. -->
  {#if hasDialogue(run.result)}<Lead
      minor
      sentence={rhythmSentence(rhythm)}
      detail={proxyCaveat(run.result)}
    />{/if}
  <Chart
    chart={rhythmChart(outline.beats, rhythm)}
    onpick={({ x }) => showSource(placeOf(outline, outline.beats[x!]!))}
    pickHint="Click to see its line"
  />
  <Table
    table={actsTable(rhythm)}
    subtitle={remainder > 0
      ? `Shares are rounded down, which leaves ${formatQuantity({ value: remainder, unit: 'permille' })} over`
      : undefined}
  >
    {#snippet actions()}
      <span class="muted small"><Term help={GLOSSARY.i1}>The climax comes last</Term></span>
      <Badge tone={rhythm.i1 ? 'good' : 'bad'} icon={rhythm.i1 ? 'pass' : 'error'}>
        {rhythm.i1 ? 'Holds' : 'Broken'}
      </Badge>
    {/snippet}
  </Table>
{:else}
  <Card>
    <Empty
      icon="curve"
      title="This story has no beats"
      detail="{advice} {hasDialogue(run.result) ? ON_THE_MAP : ''} Its pace then shows here."
    />
  </Card>
{/if}
