<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import { addSteps } from '#shared/model/decimal'
  import { knobText, stepOf } from '#shared/model/game/knobs'
  import { readTyped, type NumberKind } from './typed-number'
  import { Typing } from './typing.svelte'

  /** A number as a spec writes it: 12, 1.15 or 25%. Its form cannot be submitted while the text is unfit. */
  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: number
    kind?: NumberKind
    /** For an owner that shows the error in its own place. Gives what to do once the error has gone. */
    onunfit?: (error: string) => () => void
  }

  let { value = $bindable(), kind = {}, onunfit, ...rest }: Props = $props()
  const errorId = $props.id()

  // A shortcut can submit the form while the field still has the focus, so the value follows each key.
  const typing = new Typing({
    get: () => value,
    set: (typed) => (value = typed),
    write: (known) => knobText(known, kind),
    read: (text) => readTyped(text, kind),
    onerror: (error) => onunfit?.(error),
  })
  const showsError = $derived(typing.error !== '' && !onunfit)

  function press(event: KeyboardEvent): void {
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (steps === undefined) return typing.cancelOnEscape(event)
    event.preventDefault()
    const { min = -Infinity, max = Infinity } = kind
    typing.text = knobText(Math.min(max, Math.max(min, addSteps(value, stepOf(kind), steps))), kind)
    typing.finish()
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
  aria-valuetext={typing.text}
  aria-invalid={typing.error !== ''}
  aria-describedby={showsError ? errorId : undefined}
  style:--digits={typing.text.length + (kind.percent ? 0.6 : 0)}
  bind:value={typing.text}
  onkeydown={press}
  onblur={() => typing.finish()}
  {@attach (input) => input.setCustomValidity(typing.error)}
/>
{#if showsError}<p id={errorId} class="error small" role="alert">{typing.error}</p>{/if}

<style>
  input {
    font-variant-numeric: tabular-nums;
  }
  input[aria-invalid='true']:focus {
    border-color: var(--bad);
    outline-color: var(--bad);
  }
  p {
    width: 100%;
  }
</style>
