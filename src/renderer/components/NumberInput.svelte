<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import { addSteps } from '#shared/model/decimal'
  import { knobText, stepOf } from '#shared/model/game/knobs'
  import { readTyped, type NumberKind } from './typed-number'

  /** A number as a spec writes it: 12, 1.15 or 25%. Its form cannot be submitted while the text is unfit. */
  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: number
    kind?: NumberKind
    /** For use outside a form: on leaving, unfit text gives way to the value in use. */
    reverts?: boolean
  }

  let { value = $bindable(), kind = {}, reverts = false, ...rest }: Props = $props()

  /** It stands for as long as the value is the one that it left behind. */
  let typed = $state.raw<{ text: string; value: number }>()
  const text = $derived(typed?.value === value ? typed.text : knobText(value, kind))
  const reading = $derived(readTyped(text, kind))
  const advice = $derived('advice' in reading ? reading.advice : '')

  /** With each key, since a shortcut can submit the form while the field still has the focus. */
  function take(given: string): void {
    const read = readTyped(given, kind)
    if ('value' in read) value = read.value
    typed = { text: given, value }
  }

  function step(event: KeyboardEvent): void {
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (steps === undefined) return
    event.preventDefault()
    const { min = -Infinity, max = Infinity } = kind
    take(knobText(Math.min(max, Math.max(min, addSteps(value, stepOf(kind), steps))), kind))
  }

  function leave(): void {
    if (reverts || !advice) typed = undefined
  }
</script>

<input
  {...rest}
  type="text"
  role="spinbutton"
  inputmode="decimal"
  autocomplete="off"
  spellcheck="false"
  aria-valuenow={value}
  aria-valuetext={text}
  aria-invalid={advice !== ''}
  style:--digits={knobText(value, kind).length + (kind.percent ? 0.6 : 0)}
  bind:value={() => text, take}
  onkeydown={step}
  onblur={leave}
  {@attach (input) => input.setCustomValidity(advice)}
/>

<style>
  input {
    font-variant-numeric: tabular-nums;
  }
</style>
