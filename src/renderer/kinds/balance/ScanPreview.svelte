<script lang="ts">
  import { innerHeight } from 'svelte/reactivity/window'
  import { barsHeight } from '#shared/presentation/curves/charts'
  import { scanSentence } from '#shared/presentation/curves/sentences'
  import { previewChart, previewTable } from '#shared/presentation/kinds/balance/preview'
  import Chart from '../../components/Chart.svelte'
  import Table from '../../components/Table.svelte'
  import type { PictureProps } from '../../screens/editor/tune/picture'
  import PreviewSentence from '../../screens/editor/tune/PreviewSentence.svelte'

  const props: PictureProps<'balance'> = $props()
  // Each by itself, so that a dial that moves draws nothing until its preview has come.
  const { run, result, isRough, at } = $derived(props)

  let reading = $state(0)
  const tuned = $derived({ run, result, at })
  // Bars keep room for their ghosts, so that the first move does not shift the page.
  const height = $derived(
    run.result.isChoice
      ? barsHeight(run.result.values.length, 2)
      : Math.max(250, Math.round((innerHeight.current ?? 0) / 3)),
  )
  const chart = $derived({ ...previewChart(tuned, result.readingInfo[reading]!), height })
</script>

<Chart {chart}><PreviewSentence {isRough} sentence={scanSentence(result, run.settings.threshold)} /></Chart>
<Table table={previewTable(tuned)} selected={reading} onpick={(row) => (reading = row)} maxHeight={230} />
