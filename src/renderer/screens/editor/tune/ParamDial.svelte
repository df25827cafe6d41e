<script lang="ts">
  import { sliderRange } from '#shared/model/editor/dials'
  import { knobText } from '#shared/model/game/knobs'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import Term from '../../../components/Term.svelte'
  import DialInput from './DialInput.svelte'
  import type { Dials } from './dials.svelte'

  const { dials, name, isSwept }: { dials: Dials; name: string; isSwept: boolean } = $props()

  const dial = $derived(dials.named(name))
  const was = $derived(knobText(dial.value, dial))
  const inFile = $derived(dials.inFile(name))
  const value = $derived(Number(dials.valueOf(name)))

  // A typed value can widen the range. If it narrowed again during a drag, the thumb would run from the hand.
  const seen = { least: Infinity, most: -Infinity }
  const range = $derived.by(() => {
    seen.least = Math.min(seen.least, value)
    seen.most = Math.max(seen.most, value)
    return sliderRange(dial, seen.least, seen.most)
  })
</script>

<li>
  <div class="inline tight">
    <span class="medium truncate" title={name}>{name}</span>
    {#if isSwept}
      <span class="muted small">
        <Term help={GLOSSARY.swept}>swept</Term>
      </span>
    {/if}
    <span class="grow"></span>
    {#if dials.isTurned(name)}
      <button
        type="button"
        class="link small truncate"
        aria-label="{name} was {was}: put it back"
        title="Put it back"
        onclick={() => dials.turn(name, dial.value)}
      >
        was {was}
      </button>
    {/if}
    <DialInput {dials} {name} />
  </div>
  {#if inFile !== undefined}
    <p class="warning small">Held at {was}. The file has {knobText(inFile, dial)}.</p>
  {/if}
  {#if dials.errors.has(name)}<p class="error small">{dials.errors.get(name)}</p>{/if}
  {#if typeof dial.value === 'number' && !dial.options}
    <input
      type="range"
      aria-label={name}
      aria-valuetext={knobText(value, dial)}
      {...range}
      {value}
      oninput={({ currentTarget }) => dials.turn(name, currentTarget.valueAsNumber)}
    />
  {/if}
</li>

<style>
  li {
    min-width: 0;
  }
  .inline {
    min-height: var(--control-height);
  }
  p {
    text-align: right;
  }
  .inline .small {
    flex: none;
    max-width: 30%;
    line-height: 24px;
  }
  input {
    display: block;
    width: 100%;
    margin: 0;
  }
</style>
