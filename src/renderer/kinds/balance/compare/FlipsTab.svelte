<script lang="ts">
  import type { FlipsWanted } from '#shared/api/compare'
  import type { OutputDifference } from '#shared/model/compare/comparison'
  import { atValue, sweptText } from '#shared/model/game/swept'
  import { own } from '#shared/model/records'
  import { count, formatInteger } from '#shared/model/words'
  import { pairedSides } from '#shared/presentation/curves/compare/measures'
  import Choice from '../../../components/Choice.svelte'
  import Empty from '../../../components/Empty.svelte'
  import Lead from '../../../components/Lead.svelte'
  import type { ComparisonProps } from '../../../screens/compare/views'
  import FlipList from './FlipList.svelte'

  const { sides: all, focus }: ComparisonProps<'balance'> = $props()

  const baseline = $derived(all[0]!)
  const sides = $derived(pairedSides(all))

  type Direction = FlipsWanted['direction']
  const DIRECTIONS: Direction[] = ['either', 'gained', 'lost']

  function countsOf(output: OutputDifference, direction: Direction): number[] {
    if (output.type === 'name') return output.changed
    return direction === 'either'
      ? output.gained.map((gained, at) => gained + output.lost[at]!)
      : output[direction]
  }

  let side = $derived(sides.find(({ tone }) => tone === focus.tone) ?? sides.at(-1)!)
  const { values, outputs, seedCount } = $derived(side.difference)
  const { param } = $derived(side.run.result)
  const textAt = (index: number): string => sweptText(side.run.result, values[index]!)
  const moved = $derived(
    Object.keys(outputs).filter((name) => countsOf(outputs[name]!, 'either').some(Boolean)),
  )

  let name = $derived(moved.find((each) => each === focus.output) ?? moved[0])
  const output = $derived(name === undefined ? undefined : own(outputs, name))
  const flipCounts = $derived(output ? countsOf(output, 'either') : [])
  let at = $derived.by(() => {
    const focused = values.findIndex((value) => value === focus.value)
    return focused >= 0 ? focused : flipCounts.indexOf(flipCounts.reduce((a, b) => Math.max(a, b), 0))
  })
  let direction = $state<Direction>('either')

  const sentence = $derived.by(() => {
    const place = atValue({ ...side.run.result, values }, at)
    return `${name!} changed on ${formatInteger(flipCounts[at]!)} of ${count(seedCount, 'seed')}${place}.`
  })

  function directionLabel(each: Direction): string {
    if (each === 'either') return 'All'
    const [up, down] = output!.type === 'boolean' ? ['Gained', 'Lost'] : ['Rose', 'Fell']
    return `${each === 'gained' ? up : down} ${formatInteger(countsOf(output!, each)[at]!)}`
  }
</script>

<div class="stack">
  {#if output}<Lead
      minor
      {sentence}
      detail="Each seed is played in both runs, to show where they part."
    />{/if}
  <div class="row">
    <Choice label="Run" options={sides} labelOf={({ name }) => name} bind:value={side} />
    <Choice label="Output" options={moved} bind:value={name} />
    {#if output && param !== null}
      <Choice
        label={param}
        listed
        options={[...values.keys()].filter((index) => index === at || flipCounts[index]! > 0)}
        labelOf={(index) => `${param} ${textAt(index)} (${count(flipCounts[index]!, 'seed')})`}
        bind:value={at}
      />
    {/if}
    {#if output && output.type !== 'name'}
      <Choice label="Direction" options={DIRECTIONS} labelOf={directionLabel} bind:value={direction} />
    {/if}
  </div>
  {#if output && name !== undefined}
    {const wanted = $derived({
      value: values[at]!,
      output: name,
      direction: output.type === 'name' ? 'either' : direction,
    })}
    {#key [side, wanted]}
      <FlipList {baseline} {side} {wanted} total={countsOf(output, direction)[at]!} />
    {/key}
  {:else}
    <Empty
      icon="check"
      title="No seed flipped"
      detail="Every play comes out the same in {baseline.name} and {side.name}."
    />
  {/if}
</div>
