<script lang="ts">
  import { suits } from '#shared/model/editor/dials'
  import { knobText } from '#shared/model/game/knobs'
  import NumberInput from '../../../components/NumberInput.svelte'
  import { Typing } from '../../../components/typing.svelte'
  import type { Dials } from './dials.svelte'

  /** A dial's value, to be typed or chosen. */
  const { dials, name }: { dials: Dials; name: string } = $props()

  const dial = $derived(dials.named(name))
  const value = $derived(dials.valueOf(name))
  const common = $derived({
    'aria-label': name,
    title:
      dials.errors.get(name) ?? (dials.isTurned(name) ? `It was ${knobText(dial.value, dial)}` : undefined),
  })

  function report(error: string): () => void {
    const own = name
    dials.errors.set(own, error)
    return () => dials.errors.delete(own)
  }

  const naming = new Typing({
    get: () => String(value),
    set: (typed) => dials.turn(name, typed),
    write: (known) => known,
    read: (text) =>
      text.trim() === dial.value || suits(dial, text.trim())
        ? { value: text.trim() }
        : { advice: 'Type a name.' },
    onerror: report,
  })
</script>

<span class={{ turned: dials.isTurned(name) }}>
  {#if dial.options}
    <select {...common} bind:value={() => value, (chosen) => dials.turn(name, chosen)}>
      {#each dial.options as option (option)}<option value={option}>{knobText(option, dial)}</option>{/each}
    </select>
  {:else if dial.type === 'boolean'}
    <input {...common} type="checkbox" bind:checked={() => value === true, (on) => dials.turn(name, on)} />
  {:else if typeof value === 'number'}
    <NumberInput
      {...common}
      kind={dial}
      onunfit={report}
      bind:value={() => Number(value), (typed) => dials.turn(name, typed)}
    />
  {:else}
    <input
      {...common}
      type="text"
      spellcheck="false"
      aria-invalid={naming.error !== ''}
      bind:value={naming.text}
      onkeydown={(event) => naming.cancelOnEscape(event)}
      onblur={() => naming.finish()}
    />
  {/if}
</span>

<style>
  span {
    display: contents;
  }
  span :global([role='spinbutton']) {
    flex: none;
    width: calc(max(var(--digits), var(--least-digits, 5)) * 1.06ch + 14px);
    padding-inline: 5px;
    text-align: right;
  }
  [type='text'] {
    width: var(--name-width, 110px);
  }
  select {
    max-width: 60%;
  }
  .turned > :global(:not([aria-invalid='true'])) {
    border-color: var(--accent);
    background-color: var(--accent-soft);
    color: var(--accent);
  }
</style>
