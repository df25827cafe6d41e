<script lang="ts">
  import { stepOf } from '#shared/model/game/knobs'
  import { FEWEST_FIRST_SEEDS, firstSeedsFor } from '#shared/model/kinds/tip/types'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import NumberField from '../../components/NumberField.svelte'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import HeldValues from '../balance/HeldValues.svelte'
  import { faultOf } from '../balance/knob-choices'
  import RangeFields from '../balance/RangeFields.svelte'
  import { axisOf, draftSweep, numbersOf, type FormProps } from '../game/drafts'
  import KnobField from '../game/KnobField.svelte'
  import TargetFields from '../game/TargetFields.svelte'

  const { run, inputs, readings, onorder }: FormProps<'tip'> = $props()

  let draft = $state(
    formDraft('tip', () => {
      const sweep = draftSweep(run, inputs)
      return run.kind === 'tip' ? { ...run.settings } : { ...sweep, seeds: firstSeedsFor(sweep.seeds) }
    }),
  )
</script>

<RunForm
  title="Tipping point"
  confirm="Find it"
  disabled={faultOf(draft) !== undefined}
  onrun={() => onorder({ kind: 'tip', choices: draft })}
>
  <TargetFields label="Target" {readings} bind:reading={draft.reading} bind:threshold={draft.threshold} />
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
  <HeldValues {inputs} swept={draft.param} bind:fixed={draft.fixed} />
</RunForm>
