<script lang="ts">
  import { untrack } from 'svelte'
  import type { Progress } from '#shared/api/events'
  import { headlineOf } from '#shared/model/game/result'
  import { readingChart, type ReadingContext } from '#shared/presentation/curves/charts'
  import Chart from '../../components/Chart.svelte'

  interface Props {
    curve: NonNullable<Progress['curve']>
    baseline?: ReadingContext['baseline']
  }

  const { curve, baseline }: Props = $props()

  const REDRAW_MS = 200
  let shown = $state.raw(untrack(() => curve))

  // On a busy machine, drawing each report would fall ever further behind them, and Cancel with it.
  $effect(() => {
    const timer = setInterval(() => {
      if (curve.table.values.length !== shown.table.values.length) shown = curve
    }, REDRAW_MS)
    return () => clearInterval(timer)
  })

  const chart = $derived.by(() => {
    const { table, settings } = shown
    const context = { label: 'So far', threshold: settings.threshold, baseline, span: settings }
    return readingChart(table, headlineOf(table), context)
  })
</script>

<Chart {chart} />
