<script lang="ts">
  import { FEWEST_PAIRED_SEEDS } from '#shared/model/game/effect'
  import RunForm from '../../components/RunForm.svelte'
  import SelectField from '../../components/SelectField.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import type { GameFormProps } from '../game/follow-up'
  import HeldValues from '../game/HeldValues.svelte'
  import ReadingField from '../game/ReadingField.svelte'
  import SeedsField from '../game/SeedsField.svelte'

  const { settings, inputs, held, readings, onorder }: GameFormProps<'impact'> = $props()
  const draft = formDraft('impact', () => settings)
  const tables = $derived(inputs.tables.map(({ name }) => ({ value: name, label: name })))

  function order(): Promise<unknown> {
    // An output that lists the rows of one table says nothing of another.
    const { listedIn, ...choices } = draft
    return onorder({ kind: 'impact', choices: listedIn && draft.table === settings.table ? draft : choices })
  }
</script>

<RunForm title="Impact" confirm="Rank the rows" onrun={order}>
  <SelectField label="Table" options={tables} bind:value={draft.table} />
  <ReadingField {readings} bind:value={draft.reading} />
  <SeedsField before={settings.seeds} min={FEWEST_PAIRED_SEEDS} bind:seeds={draft.seeds} />
  <HeldValues {held} {inputs} swept={null} bind:fixed={draft.fixed} />
</RunForm>
