<script lang="ts">
  import type { Knob } from '#shared/model/game/knobs'
  import { seedCountOf } from '#shared/model/game/seeds'
  import { valueCountOf } from '#shared/model/game/settings'
  import { rowCountOf } from '#shared/model/kinds/phase-map/types'
  import { count } from '#shared/model/words'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import type { GameFormProps } from '../game/follow-up'
  import HeldValues from '../game/HeldValues.svelte'
  import { axisOf, faultOf, numbersOf, rowsOf, sweepableOf } from '../game/knob-choices'
  import KnobField from '../game/KnobField.svelte'
  import RangeFields from '../game/RangeFields.svelte'
  import SeedsField from '../game/SeedsField.svelte'
  import TargetFields from '../game/TargetFields.svelte'
  import { fittingStep } from './fit'

  const { settings, inputs, held, readings, scanned, onorder }: GameFormProps<'phase-map'> = $props()

  let draft = $state(formDraft('phase-map', () => settings))
  const { by } = $derived(draft)
  const others = $derived(sweepableOf(inputs).filter(({ name }) => name !== draft.param))

  const unmapped = $derived({ ...inputs, params: inputs.params.filter(({ name }) => name !== by.param) })
  const isFit = $derived(!faultOf(draft) && ('options' in by || !faultOf(by)))
  const points = $derived(isFit ? valueCountOf(draft) * rowCountOf(by) : 0)
  const work = $derived(points * seedCountOf(draft.seeds))

  function sweep(knob: Knob): void {
    Object.assign(draft, axisOf(knob))
    if (by.param === knob.name) mapBy(others[0]!)
  }

  function mapBy(knob: Knob): void {
    draft.by = rowsOf(knob)
    if (!faultOf(draft)) draft.step = fittingStep(draft)
  }
</script>

<RunForm
  title="Map"
  confirm="Draw the map"
  note={work > 0 && Number.isSafeInteger(work)
    ? `${count(points, 'point')}, ${count(work, 'play')}`
    : undefined}
  disabled={!isFit}
  onrun={() => onorder({ kind: 'phase-map', choices: draft })}
>
  <TargetFields
    label="Boundary"
    {readings}
    {scanned}
    bind:reading={draft.reading}
    bind:threshold={draft.threshold}
  />
  <KnobField label="Across" name={draft.param} {inputs} knobs={numbersOf(inputs)} onchoose={sweep} />
  <RangeFields param={draft.param} {inputs} bind:range={draft} />
  <KnobField label="Second parameter" name={by.param} {inputs} knobs={others} onchoose={mapBy} />
  {#if !('options' in draft.by)}<RangeFields param={by.param} {inputs} bind:range={draft.by} />{/if}
  <SeedsField before={settings.seeds} bind:seeds={draft.seeds} />
  <HeldValues {held} inputs={unmapped} swept={draft.param} bind:fixed={draft.fixed} />
</RunForm>
