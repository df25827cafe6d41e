<script lang="ts">
  import { suits } from '#shared/model/editor/dials'
  import { knobText } from '#shared/model/game/knobs'
  import NumberInput from '../../../components/NumberInput.svelte'
  import type { Dials } from './dials.svelte'

  /** A dial's value, to be typed or chosen. */
  const { dials, name }: { dials: Dials; name: string } = $props()

  const dial = $derived(dials.named(name))
  const value = $derived(dials.valueOf(name))
  const common = $derived({
    'aria-label': name,
    title: dials.isTurned(name) ? `It was ${knobText(dial.value, dial)}` : undefined,
  })
  let isUnsuitable = $state(false)

  function type({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = input.value.trim()
    isUnsuitable = typed !== dial.value && !suits(dial, typed)
    dials.turn(name, typed)
  }

  /** Whatever could not be used gives way to the value that is in use. */
  function leave({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    input.value = String(value)
    isUnsuitable = false
  }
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
      reverts
      bind:value={() => Number(value), (typed) => dials.turn(name, typed)}
    />
  {:else}
    <input
      {...common}
      type="text"
      spellcheck="false"
      aria-invalid={isUnsuitable}
      {value}
      oninput={type}
      onblur={leave}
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
