<script lang="ts">
  import { previewBasis } from '#shared/presentation/kinds/balance/preview'
  import { mapChart } from '#shared/presentation/kinds/phase-map/charts'
  import { pickTables } from '#shared/presentation/kinds/phase-map/compare-matchups'
  import { mapSentence } from '#shared/presentation/kinds/phase-map/sentences'
  import Chart from '../../components/Chart.svelte'
  import Table from '../../components/Table.svelte'
  import type { PictureProps } from '../../screens/editor/tune/picture'
  import PreviewSentence from '../../screens/editor/tune/PreviewSentence.svelte'

  const props: PictureProps<'phase-map'> = $props()
  const { run, result, isRough } = $derived(props)

  const tuned = $derived({ ...run, result })
  const [rates] = $derived(
    pickTables([
      { name: `v${run.version.number}`, run },
      ...(result === run.result ? [] : [{ name: 'Preview', run: tuned }]),
    ]),
  )
</script>

<Chart chart={{ ...mapChart(tuned), subtitle: previewBasis({ run, result }) }}>
  <PreviewSentence {isRough} sentence={mapSentence(tuned)} />
</Chart>
{#if rates}<Table table={rates} filterable={false} maxHeight={230} />{/if}
