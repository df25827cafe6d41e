<script lang="ts">
  import type { Knob } from '#shared/model/game/knobs'
  import { seedCountOf } from '#shared/model/game/seeds'
  import { valueCountOf } from '#shared/model/game/settings'
  import { pairsOptions, rowCountOf } from '#shared/model/kinds/phase-map/types'
  import { count } from '#shared/model/words'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import type { GameFormProps } from '../game/follow-up'
  import HeldValues from '../game/HeldValues.svelte'
  import { columnsOf, faultOf, rowsOf, sweepableOf } from '../game/knob-choices'
  import KnobField from '../game/KnobField.svelte'
  import RangeFields from '../game/RangeFields.svelte'
  import ReadingField from '../game/ReadingField.svelte'
  import SeedsOrExactField from '../game/SeedsOrExactField.svelte'
  import TargetFields from '../game/TargetFields.svelte'
  import { fittingStep } from './fit'

  const { settings, inputs, held, isScript, readings, scanned, onorder }: GameFormProps<'phase-map'> =
    $props()

  let draft = $state(formDraft('phase-map', () => settings))
  const { by } = $derived(draft)
  const isMatchups = $derived(pairsOptions(draft))
  /** A file's own scan always follows its first reading. */
  const offered = $derived(draft.isScan ? readings.slice(0, 1) : readings)
  const others = $derived(sweepableOf(inputs).filter(({ name }) => name !== draft.param))

  const isFit = $derived(!faultOf(draft) && ('options' in by || !faultOf(by)))
  const points = $derived(isFit ? valueCountOf(draft) * rowCountOf(by) : 0)
  const plays = $derived(draft.seeds === 'exact' ? points : points * seedCountOf(draft.seeds))
  const work = $derived(draft.seeds === 'exact' ? 'every outcome' : count(plays, 'play'))

  function sweep(knob: Knob): void {
    delete draft.options
    Object.assign(draft, columnsOf(knob))
    if (by.param === knob.name) mapBy(others[0]!)
  }

  function mapBy(knob: Knob): void {
    draft.by = rowsOf(knob)
    if (!draft.options && !faultOf(draft)) draft.step = fittingStep(draft)
  }
</script>

<RunForm
  title={isMatchups ? 'Matchups' : 'Map'}
  confirm={isMatchups ? 'Play them all' : 'Draw the map'}
  note={plays > 0 && Number.isSafeInteger(plays)
    ? `${count(points, isMatchups ? 'pairing' : 'point')}, ${work}`
    : undefined}
  disabled={!isFit}
  onrun={() => onorder({ kind: 'phase-map', choices: draft })}
>
  {#if !draft.options}
    <TargetFields
      label="Boundary"
      readings={offered}
      {scanned}
      bind:reading={draft.reading}
      bind:threshold={draft.threshold}
    />
  {:else if offered.length > 1}
    <ReadingField readings={offered} bind:value={draft.reading} />
  {/if}
  <KnobField
    label={isMatchups ? 'First seat' : 'Across'}
    name={draft.param}
    {inputs}
    knobs={sweepableOf(inputs)}
    onchoose={sweep}
  />
  {#if !draft.options}<RangeFields param={draft.param} {inputs} bind:range={draft} />{/if}
  <KnobField
    label={isMatchups ? 'Second seat' : 'Second parameter'}
    name={by.param}
    {inputs}
    knobs={others}
    onchoose={mapBy}
  />
  {#if !('options' in draft.by)}<RangeFields param={by.param} {inputs} bind:range={draft.by} />{/if}
  <SeedsOrExactField {isScript} before={settings.seeds} bind:seeds={draft.seeds} />
  <HeldValues {held} {inputs} swept={[draft.param, by.param]} bind:fixed={draft.fixed} />
</RunForm>
