<script lang="ts">
  import { previewBasis } from '#shared/presentation/kinds/balance/preview'
  import { mapChart } from '#shared/presentation/kinds/phase-map/charts'
  import { tunedPicksTable } from '#shared/presentation/kinds/phase-map/compare-matchups'
  import { mapSentence } from '#shared/presentation/kinds/phase-map/sentences'
  import Chart from '../../components/Chart.svelte'
  import Table from '../../components/Table.svelte'
  import type { PictureProps } from '../../screens/editor/tune/picture'
  import PreviewSentence from '../../screens/editor/tune/PreviewSentence.svelte'

  const props: PictureProps<'phase-map'> = $props()
  const { run, result, isRough } = $derived(props)

  const tuned = $derived({ ...run, result })
  const { matchups } = $derived(run.result)
</script>

<Chart chart={{ ...mapChart(tuned), subtitle: previewBasis({ run, result }) }}>
  <PreviewSentence {isRough} sentence={mapSentence(tuned)} />
</Chart>
{#if matchups}
  {const after = $derived(result === run.result ? undefined : result.matchups)}
  <Table
    table={tunedPicksTable(`v${run.version.number}`, matchups, after)}
    filterable={false}
    maxHeight={230}
  />
{/if}
