<script lang="ts">
  import type { Inputs } from '#shared/model/game/inputs'
  import { knobsOf } from '#shared/model/game/knobs'
  import type { Axis } from '#shared/model/game/sweep'
  import NumberField from '../../components/NumberField.svelte'
  import { faultOf } from './knob-choices'

  interface Props {
    range: Omit<Axis, 'param'>
    param: string
    /** They say how the swept number is written. */
    inputs: Inputs
  }

  let { range = $bindable(), param, inputs }: Props = $props()

  const knob = $derived(knobsOf(inputs).find(({ name }) => name === param))
  // The parameter's bounds do not hold for a step, and the run itself checks the ends.
  const kind = $derived({ ...knob, min: undefined, max: undefined })
  const advice = $derived(faultOf(range))
</script>

{#key param}
  <div class="row" role="group" aria-label="Range of {param}">
    <NumberField label="From" {kind} bind:value={range.from} />
    <NumberField label="To" {kind} bind:value={range.to} />
    <NumberField label="Step" {kind} bind:value={range.step} />
  </div>
{/key}
{#if advice}<p class="error small" role="alert">{advice}</p>{/if}
