<script lang="ts">
  import type { Inputs } from '#shared/model/game/inputs'
  import type { Knob } from '#shared/model/game/knobs'
  import SelectField from '../../components/SelectField.svelte'
  import { groupOf } from './knob-choices'

  interface Props {
    label: string
    name: string
    inputs: Inputs
    /** Those of the inputs that may be chosen. */
    knobs: Knob[]
    onchoose: (knob: Knob) => void
  }

  const { label, name, inputs, knobs, onchoose }: Props = $props()
  const options = $derived(
    knobs.map((knob) => ({ value: knob.name, label: knob.name, group: groupOf(knob.name, inputs) })),
  )
</script>

<SelectField
  {label}
  {options}
  bind:value={() => name, (chosen) => onchoose(knobs.find((knob) => knob.name === chosen)!)}
/>
