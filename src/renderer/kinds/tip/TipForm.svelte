<script lang="ts">
  import { stepOf } from '#shared/model/game/knobs'
  import { FEWEST_FIRST_SEEDS } from '#shared/model/kinds/tip/types'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import NumberField from '../../components/NumberField.svelte'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import type { GameFormProps } from '../game/follow-up'
  import HeldValues from '../game/HeldValues.svelte'
  import { axisOf, faultOf, numbersOf } from '../game/knob-choices'
  import KnobField from '../game/KnobField.svelte'
  import RangeFields from '../game/RangeFields.svelte'
  import TargetFields from '../game/TargetFields.svelte'

  const { settings, inputs, held, readings, scanned, onorder }: GameFormProps<'tip'> = $props()
  let draft = $state(formDraft('tip', () => settings))
</script>

<RunForm
  title="Tipping point"
  confirm="Find it"
  disabled={faultOf(draft) !== undefined}
  onrun={() =>
    onorder({ kind: 'tip', choices: { ...draft, maxSeeds: Math.max(draft.maxSeeds, draft.seeds) } })}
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
  <NumberField
    label="Seeds to start with"
    help={GLOSSARY.firstSeeds}
    min={FEWEST_FIRST_SEEDS}
    bind:value={draft.seeds}
  />
  <HeldValues {held} {inputs} swept={draft.param} bind:fixed={draft.fixed} />
</RunForm>
