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

{#if absence}
  <Lead minor sentence={absence} />
{:else}
  <Lead minor sentence={finding ?? remark!}>
    An <Term help={GLOSSARY.exponent}>exponent</Term> says how sharply an
    <Term help={GLOSSARY.orderParameter}>order parameter</Term> takes off after its
    <Term help={GLOSSARY.zeroPoint}>zero point</Term>.
    {#if finding}{remark}{/if}
  </Lead>
  <Chart chart={exponentChart(result)} />
  <Table table={orderParameterTable(result)} />
  <Table table={exponentTable(result, settings)} />
  <Table
    table={robustnessTable(result, settings)}
    subtitle="There is none where the window falls outside the scan, or the curve is not above zero."
  />
{/if}
