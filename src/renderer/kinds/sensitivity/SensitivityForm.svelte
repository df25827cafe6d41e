<script lang="ts">
  import { FEWEST_PAIRED_SEEDS } from '#shared/model/game/effect'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import NumberField from '../../components/NumberField.svelte'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import type { GameFormProps } from '../game/follow-up'
  import HeldValues from '../game/HeldValues.svelte'
  import ReadingField from '../game/ReadingField.svelte'
  import SeedsField from '../game/SeedsField.svelte'
  import OnlyField from './OnlyField.svelte'

  const { settings, inputs, held, readings, onorder }: GameFormProps<'sensitivity'> = $props()
  const draft = formDraft('sensitivity', () => settings)

  function narrow(only: string[]): void {
    if (only.length > 0) draft.only = only
    else delete draft.only
  }
</script>

<RunForm
  title="Sensitivity"
  confirm="Rank them"
  onrun={() => onorder({ kind: 'sensitivity', choices: { ...draft, skipsEmptyCells: true } })}
>
  <ReadingField {readings} bind:value={draft.reading} />
  <OnlyField {inputs} bind:only={() => draft.only ?? [], narrow} />
  <div class="row">
    <NumberField label="Nudge, %" help={GLOSSARY.nudge} min={1} bind:value={draft.nudgePercent} />
    <SeedsField before={settings.seeds} min={FEWEST_PAIRED_SEEDS} bind:seeds={draft.seeds} />
  </div>
  <HeldValues {held} {inputs} swept={null} bind:fixed={draft.fixed} />
</RunForm>
