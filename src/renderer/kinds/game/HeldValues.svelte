<script lang="ts">
  import type { Inputs, Scalar } from '#shared/model/game/inputs'
  import { knobsOf, knobText, optionsOf, type Knob } from '#shared/model/game/knobs'
  import { own } from '#shared/model/records'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import Button from '../../components/Button.svelte'
  import NumberInput from '../../components/NumberInput.svelte'
  import Term from '../../components/Term.svelte'
  import KnobAdder from './KnobAdder.svelte'

  interface Props {
    inputs: Inputs
    /** What the spec's own scan holds. */
    held: Record<string, Scalar>
    /** What the run itself varies. */
    swept: string | string[] | null
    fixed: Record<string, Scalar>
  }

  let { inputs, held, swept, fixed = $bindable() }: Props = $props()
  const uid = $props.id()

  /** A spec with more parameters than this lists only those that are held. */
  const MOST_LISTED = 10

  const knobs = $derived(knobsOf(inputs).filter(({ name }) => ![swept].flat().includes(name)))
  const always = $derived(inputs.params.length <= MOST_LISTED ? inputs.params.map(({ name }) => name) : [])
  let added = $state.raw<string[]>([])
  const isListed = ({ name }: Knob): boolean =>
    always.includes(name) || added.includes(name) || Object.hasOwn(fixed, name) || Object.hasOwn(held, name)
  const listed = $derived(knobs.filter(isListed))

  const inFile = ({ name, value }: Knob): Scalar => own(held, name) ?? value
  const valueOf = (knob: Knob): Scalar => own(fixed, knob.name) ?? inFile(knob)

  function hold({ name }: Knob, value: Scalar): void {
    fixed = { ...fixed, [name]: value }
  }
</script>

{#if knobs.length > 0}
  <div class="held" role="group" aria-label="Held values">
    <p class="muted small medium">
      <Term help={GLOSSARY.held}>Held values</Term>
    </p>
    {#each listed as knob, index (knob.name)}
      {const id = $derived(`${uid}-${index}`)}
      {const overridden = $derived(valueOf(knob) !== inFile(knob))}
      {const options = $derived(optionsOf(knob))}
      <!-- Back to the file's value, and from one that its scan holds, to the declared one. -->
      {const reset = $derived(overridden ? inFile(knob) : knob.value)}
      <div class={['knob', { overridden }]}>
        <label class="grow truncate" for={id} title={knob.name}>{knob.name}</label>
        {#if valueOf(knob) !== reset}
          <Button
            variant="quiet"
            icon="undo"
            label="Reset {knob.name} to {knobText(reset, knob)}"
            onclick={() => hold(knob, reset)}
          />
        {/if}
        {#if options}
          <select {id} bind:value={() => valueOf(knob), (value) => hold(knob, value)}>
            {#each options as option, at (at)}<option value={option}>{knobText(option, knob)}</option>{/each}
          </select>
        {:else if typeof knob.value === 'number'}
          <NumberInput
            {id}
            kind={knob}
            bind:value={() => Number(valueOf(knob)), (value) => hold(knob, value)}
          />
        {:else}
          <input
            {id}
            type="text"
            required={knob.value !== ''}
            bind:value={() => valueOf(knob), (value) => hold(knob, value)}
          />
        {/if}
      </div>
      {#if overridden}
        <p class="said muted small">In the file: {knobText(reset, knob)}</p>
      {:else if valueOf(knob) !== reset}
        <p class="said muted small">Held by the file’s scan. Declared as {knobText(reset, knob)}.</p>
      {/if}
    {/each}
    <KnobAdder
      label="Hold another value"
      prompt={listed.length > 0 ? 'Hold another…' : 'Hold a value…'}
      {inputs}
      knobs={knobs.filter((knob) => !isListed(knob))}
      onadd={({ name }) => (added = [...added, name])}
    />
  </div>
{/if}

<style>
  .held {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding-block: var(--space-3);
    border-block: 1px solid var(--border);
  }
  .knob {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
  }
  .knob :global(:is(input, select)) {
    flex: 0 0 40%;
  }
  .knob select {
    flex-basis: auto;
    min-width: 40%;
    max-width: 60%;
  }
  .overridden label {
    color: var(--warning);
    font-weight: 600;
  }
  .overridden :global(:is(input, select):not([aria-invalid='true'])) {
    border-color: var(--warning);
  }
  .said {
    margin-top: -3px;
    text-align: right;
  }
</style>
