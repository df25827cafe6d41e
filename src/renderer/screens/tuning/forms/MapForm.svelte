<script lang="ts">
  import { knobsOf, type Knob } from '#shared/balance/knobs'
  import { optionsOf } from '#shared/balance/knobs'
  import { rowCountOf, type RowAxis } from '#shared/tuning/phase-map'
  import { valueCountOf } from '#shared/balance/settings'
  import { count } from '#shared/words'
  import NumberField from '../../../components/NumberField.svelte'
  import RunForm from '../../../components/RunForm.svelte'
  import HeldValues from '../../balance/HeldValues.svelte'
  import { seedsFor } from '../../balance/seeds-for'
  import { formDraft } from '../../run/form-drafts.svelte'
  import AxisFields from './AxisFields.svelte'
  import { axisOf, draftSweep, numbersOf, type FormProps } from './drafts'
  import KnobField from './KnobField.svelte'
  import TargetFields from './TargetFields.svelte'

  const { run, inputs, readings, onorder }: FormProps<'phase-map'> = $props()

  let draft = $state(
    formDraft('phase-map', () => {
      const sweep = draftSweep(run, inputs)
      return {
        ...sweep,
        by: run.kind === 'phase-map' ? { ...run.settings.by } : rowsOf(knobsBeside(sweep.param)[0]),
      }
    }),
  )
  const { by } = $derived(draft)
  const others = $derived(knobsBeside(draft.param))

  const unmapped = $derived({ ...inputs, params: inputs.params.filter(({ name }) => name !== by?.param) })
  const points = $derived(by ? valueCountOf(draft) * rowCountOf(by) : 0)
  const work = $derived(points * draft.seeds)
  const note = $derived(
    work > 0 && Number.isSafeInteger(work) ? `${count(points, 'point')}, ${count(work, 'play')}` : undefined,
  )

  function knobsBeside(swept: string): Knob[] {
    return knobsOf(inputs).filter(
      (knob) => knob.name !== swept && (knob.type === 'integer' || optionsOf(knob)),
    )
  }

  function rowsOf(knob: Knob | undefined): RowAxis | undefined {
    if (!knob) return undefined
    const options = optionsOf(knob)
    return options ? { param: knob.name, options } : axisOf(knob)
  }

  function sweep(knob: Knob): void {
    Object.assign(draft, axisOf(knob))
    if (by?.param === knob.name) draft.by = rowsOf(others[0])
  }

  function submit(): Promise<unknown> {
    return onorder({
      kind: 'phase-map',
      choices: { ...draft, seeds: seedsFor(draft.seeds, run.settings.seeds) },
    })
  }
</script>

<RunForm
  title="Map"
  confirm="Draw the map"
  note={by ? note : 'A map needs a second number or choice, and this spec has only one.'}
  disabled={!by}
  onrun={submit}
>
  <TargetFields label="Boundary" {readings} bind:reading={draft.reading} bind:threshold={draft.threshold} />
  <KnobField label="Across" name={draft.param} {inputs} knobs={numbersOf(inputs)} onchoose={sweep} />
  <AxisFields of={draft.param} bind:axis={draft} />
  {#if by}
    <KnobField
      label="Second parameter"
      name={by.param}
      {inputs}
      knobs={others}
      onchoose={(knob) => (draft.by = rowsOf(knob))}
    />
    {#if draft.by && !('options' in draft.by)}<AxisFields of={by.param} bind:axis={draft.by} />{/if}
  {/if}
  <NumberField label="Seeds" min={1} bind:value={draft.seeds} />
  <HeldValues inputs={unmapped} swept={draft.param} bind:fixed={draft.fixed} />
</RunForm>
