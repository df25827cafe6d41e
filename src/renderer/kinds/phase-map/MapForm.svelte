<script lang="ts">
  import { optionsOf, type Knob } from '#shared/model/game/knobs'
  import { valueCountOf } from '#shared/model/game/settings'
  import { rowCountOf, type RowAxis } from '#shared/model/kinds/phase-map/types'
  import { count } from '#shared/model/words'
  import NumberField from '../../components/NumberField.svelte'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import HeldValues from '../balance/HeldValues.svelte'
  import { faultOf, sweepableOf } from '../balance/knob-choices'
  import RangeFields from '../balance/RangeFields.svelte'
  import { seedsFor } from '../balance/seeds-for'
  import { axisOf, draftSweep, numbersOf, type FormProps } from '../game/drafts'
  import KnobField from '../game/KnobField.svelte'
  import TargetFields from '../game/TargetFields.svelte'

  const { run, inputs, readings, onorder }: FormProps<'phase-map'> = $props()

  let draft = $state(
    formDraft('phase-map', () => {
      const sweep = draftSweep(run, inputs)
      if (run.kind === 'phase-map') return { ...sweep, by: { ...run.settings.by } }
      // The choice that a scan compares becomes the map's rows.
      const beside = knobsBeside(sweep.param)
      return { ...sweep, by: rowsOf(beside.find(({ name }) => name === run.settings.param) ?? beside[0]) }
    }),
  )
  const { by } = $derived(draft)
  const others = $derived(knobsBeside(draft.param))

  const unmapped = $derived({ ...inputs, params: inputs.params.filter(({ name }) => name !== by?.param) })
  const isFit = $derived(by && !faultOf(draft) && ('options' in by || !faultOf(by)))
  const points = $derived(by && isFit ? valueCountOf(draft) * rowCountOf(by) : 0)
  const work = $derived(points * draft.seeds)
  const note = $derived(
    work > 0 && Number.isSafeInteger(work) ? `${count(points, 'point')}, ${count(work, 'play')}` : undefined,
  )

  function knobsBeside(swept: string): Knob[] {
    return sweepableOf(inputs).filter(({ name }) => name !== swept)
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
  disabled={!isFit}
  onrun={submit}
>
  <TargetFields label="Boundary" {readings} bind:reading={draft.reading} bind:threshold={draft.threshold} />
  <KnobField label="Across" name={draft.param} {inputs} knobs={numbersOf(inputs)} onchoose={sweep} />
  <RangeFields param={draft.param} {inputs} bind:range={draft} />
  {#if by}
    <KnobField
      label="Second parameter"
      name={by.param}
      {inputs}
      knobs={others}
      onchoose={(knob) => (draft.by = rowsOf(knob))}
    />
    {#if draft.by && !('options' in draft.by)}
      <RangeFields param={by.param} {inputs} bind:range={draft.by} />
    {/if}
  {/if}
  <NumberField label="Seeds" min={1} bind:value={draft.seeds} />
  <HeldValues inputs={unmapped} swept={draft.param} bind:fixed={draft.fixed} />
</RunForm>
