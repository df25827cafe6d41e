<script lang="ts">
  import type { Inputs } from '#shared/balance/inputs'
  import { knobsOf } from '#shared/balance/knobs'
  import type { Axis } from '#shared/tuning/sweep'
  import NumberField from '../../components/NumberField.svelte'
  import { faultOf } from './knob-choices'

  /** `inputs` say how the swept number is written. They are undefined while they load. */
  interface Props {
    range: Omit<Axis, 'param'>
    param: string
    inputs: Inputs | undefined
  }

  let { range = $bindable(), param, inputs }: Props = $props()

  const knob = $derived(inputs && knobsOf(inputs).find(({ name }) => name === param))
  const kind = $derived({ type: knob?.type, percent: knob?.percent, places: knob?.places, step: knob?.step })
  const advice = $derived(faultOf(range))
</script>

{#key param}
  <div class="row" role="group" aria-label="Range of {param}">
    <NumberField label="From" {kind} bind:value={range.from} />
    <NumberField label="To" {kind} bind:value={range.to} />
    <NumberField label="Step" {kind} bind:value={range.step} />
  </div>
{/key}
{#if advice}<p class="small" role="alert">{advice}</p>{/if}

<style>
  p {
    color: var(--bad);
  }
</style>
