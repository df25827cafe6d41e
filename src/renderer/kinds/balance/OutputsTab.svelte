<script lang="ts">
  import { isNumeric } from '#shared/model/game/inputs'
  import { atValue, tellingIndex } from '#shared/model/game/swept'
  import { own } from '#shared/model/records'
  import { capitalise, count, listOf } from '#shared/model/words'
  import { exactBasis } from '#shared/presentation/exact/wording'
  import { formatAmount, playsIn } from '#shared/presentation/kinds/balance/output-charts'
  import Lead from '../../components/Lead.svelte'
  import ValuePicker from '../curves/ValuePicker.svelte'
  import type { TabProps } from '../view'
  import OutputCharts from './OutputCharts.svelte'
  import OutputTables from './OutputTables.svelte'

  const { run }: TabProps<'balance'> = $props()

  const { result } = $derived(run)
  let index = $derived(tellingIndex(result))
  let cursor = $state<number>()

  const basis = $derived(
    result.exact ? exactBasis([result.exact.coverage[index]!]) : `all ${count(result.seedCount, 'play')}`,
  )
  const sentence = $derived.by(() => {
    const medians = result.outputs.flatMap(({ name, type }) => {
      const found = isNumeric(type) && own(result.distributions, name)?.[index]
      // An output that most plays lack says nothing of a typical one.
      return found && 2 * found.count > playsIn(result) ? `${name} ${formatAmount(found.p50)}` : []
    })
    const where = capitalise(atValue(result, index).trim())
    return medians.length > 0
      ? `${where}, a typical play has ${listOf(medians, 4)}.`
      : `${where}, this is how plays end.`
  })
</script>

<div class="head">
  <Lead minor {sentence} detail="A mean can hide how much single plays differ. These are {basis}." />
  <ValuePicker table={result} bind:index />
</div>
{#each result.outputs as output (output.name)}<OutputCharts {result} {output} bind:index bind:cursor />{/each}
<OutputTables {result} {index} />

<style>
  .head {
    position: sticky;
    top: 0;
    z-index: 3;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-5);
    margin: -8px -2px;
    padding: var(--space-2) 2px;
    background: var(--page);
  }
</style>
