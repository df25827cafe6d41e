<script lang="ts">
  import { stepOf } from '#shared/model/game/knobs'
  import { playedSeeds, seedCountOf } from '#shared/model/game/seeds'
  import { FEWEST_FIRST_SEEDS, firstSeedsFor } from '#shared/model/kinds/tip/types'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import NumberField from '../../components/NumberField.svelte'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import ExactField from '../game/ExactField.svelte'
  import type { GameFormProps } from '../game/follow-up'
  import HeldValues from '../game/HeldValues.svelte'
  import { axisOf, faultOf, numbersOf } from '../game/knob-choices'
  import KnobField from '../game/KnobField.svelte'
  import RangeFields from '../game/RangeFields.svelte'
  import TargetFields from '../game/TargetFields.svelte'

  const { settings, inputs, held, isScript, readings, scanned, onorder }: GameFormProps<'tip'> = $props()
  let draft = $state(formDraft('tip', () => settings))
  const maxSeeds = $derived(Math.max(draft.maxSeeds, draft.seeds === 'exact' ? 0 : draft.seeds))
  const firstSeeds = $derived(firstSeedsFor(seedCountOf(playedSeeds(settings.seeds))))
</script>

<RunForm
  title="Tipping point"
  confirm="Find it"
  disabled={faultOf(draft) !== undefined}
  onrun={() => onorder({ kind: 'tip', choices: { ...draft, maxSeeds } })}
>
  <TargetFields
    label="Target"
    {readings}
    {scanned}
    bind:reading={draft.reading}
    bind:threshold={draft.threshold}
  />
  <KnobField
    label="Parameter"
    name={draft.param}
    {inputs}
    knobs={numbersOf(inputs)}
    onchoose={(knob) => Object.assign(draft, axisOf(knob), { step: stepOf(knob) })}
  />
  <RangeFields param={draft.param} {inputs} bind:range={draft} />
  <ExactField {isScript} otherwise={firstSeeds} bind:seeds={draft.seeds} />
  {#if draft.seeds !== 'exact'}
    <NumberField
      label="Seeds to start with"
      help={GLOSSARY.firstSeeds}
      min={FEWEST_FIRST_SEEDS}
      bind:value={draft.seeds}
    />
  {/if}
  <HeldValues {held} {inputs} swept={draft.param} bind:fixed={draft.fixed} />
</RunForm>
