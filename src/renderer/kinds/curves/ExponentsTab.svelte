<script lang="ts">
  import { describeExponent, hasExponent, robustnessOf } from '#shared/model/game/exponents'
  import { sweptText } from '#shared/model/game/swept'
  import { exponentChart } from '#shared/presentation/curves/charts'
  import {
    exponentTable,
    orderParameterTable,
    robustnessTable,
  } from '#shared/presentation/curves/exponent-tables'
  import { exponentLine, noExponentLine } from '#shared/presentation/curves/exponents'
  import { leadOf } from '#shared/presentation/curves/sentences'
  import { subjectOf } from '#shared/presentation/game/wording'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import Chart from '../../components/Chart.svelte'
  import Lead from '../../components/Lead.svelte'
  import Table from '../../components/Table.svelte'
  import Term from '../../components/Term.svelte'
  import type { TabProps } from '../view'

  const { run }: TabProps<'balance' | 'readings'> = $props()

  const { result, settings } = $derived(run)
  const absence = $derived(noExponentLine(result, settings))
  /** Why the leading reading has no exponent, or else how its window is counted. */
  const remark = $derived(exponentLine(result, settings))
  const finding = $derived.by(() => {
    const { name } = leadOf(result)
    const row = robustnessOf(result, name)
    if (!row || !hasExponent(result, row)) return undefined
    const { noun, verb } = subjectOf(name)
    const start = `${result.param!} ${sweptText(result, row.zeroPoint)}`
    return `${noun} ${verb('start')} to move after ${start}, with an exponent of ${describeExponent(result, row)}.`
  })
</script>

<Lead minor sentence={absence ?? finding ?? remark!}>
  An <Term help={GLOSSARY.exponent}>exponent</Term> says how sharply a reading takes off once it starts to move:
  1 is a straight line, and more starts gently and speeds up. It is measured on the reading’s
  <Term help={GLOSSARY.orderParameter}>order parameter</Term>, from its
  <Term help={GLOSSARY.zeroPoint}>zero point</Term>.
  {#if finding && !absence}{remark}{/if}
</Lead>
{#if !absence}
  <Chart chart={exponentChart(result)} />
  <Table table={orderParameterTable(result)} />
  <Table table={exponentTable(result, settings)} />
  <Table
    table={robustnessTable(result, settings)}
    subtitle="There is none where the window falls outside the scan, or the curve is not above zero."
  />
{/if}
