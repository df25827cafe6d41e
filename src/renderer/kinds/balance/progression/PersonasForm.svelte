<script lang="ts">
  import { isKnob } from '#shared/model/game/knobs'
  import { playedSeeds } from '#shared/model/game/seeds'
  import RunForm from '../../../components/RunForm.svelte'
  import { formDraft } from '../../../screens/run/form-drafts.svelte'
  import type { GameFormProps } from '../../game/follow-up'
  import HeldValues from '../../game/HeldValues.svelte'
  import KnobField from '../../game/KnobField.svelte'
  import SeedsField from '../../game/SeedsField.svelte'
  import type { ScanStart } from '../scan-start'

  const { settings, inputs, held, onorder }: GameFormProps<'balance', ScanStart> = $props()
  const before = $derived(playedSeeds(settings.seeds))
  const draft = formDraft('personas', () => ({
    param: settings.param!,
    seeds: before,
    fixed: settings.fixed,
  }))
</script>

<RunForm title="Progression" confirm="Follow them" onrun={() => onorder({ kind: 'balance', choices: draft })}>
  <KnobField
    label="Personas"
    name={draft.param}
    {inputs}
    knobs={inputs.params.filter(isKnob).filter(({ name, options }) => options ?? name === draft.param)}
    onchoose={({ name }) => (draft.param = name)}
  />
  <SeedsField {before} bind:seeds={draft.seeds} />
  <HeldValues {held} {inputs} swept={draft.param} bind:fixed={draft.fixed} />
</RunForm>
