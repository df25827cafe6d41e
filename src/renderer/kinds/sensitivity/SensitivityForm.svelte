<script lang="ts">
  import { seedCountOf } from '#shared/model/game/seeds'
  import {
    FEWEST_PAIRED_SEEDS,
    NUDGE_PERCENT,
    pairedSeedsFor,
    type SensitivitySettings,
  } from '#shared/model/kinds/sensitivity/types'
  import type { Run } from '#shared/model/run'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import NumberField from '../../components/NumberField.svelte'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import HeldValues from '../balance/HeldValues.svelte'
  import { seedsFor } from '../balance/seeds-for'
  import type { FormProps } from '../game/drafts'
  import ReadingField from '../game/ReadingField.svelte'

  const { run, inputs, readings, onorder }: FormProps<'sensitivity'> = $props()

  const start = $derived(run.kind === 'sensitivity' ? run.settings : settingsAfter(run))
  const draft = formDraft('sensitivity', () => ({ ...start, seeds: seedCountOf(start.seeds) }))

  /** At the scan's critical point, where a nudge has the most room to show. */
  function settingsAfter({ settings, result }: Run<'balance'>): SensitivitySettings {
    const { param, criticalPoint, readingInfo } = result
    const critical = param !== null && criticalPoint !== null && { [param]: criticalPoint }
    return {
      reading: readingInfo[0]!.name,
      seeds: pairedSeedsFor(settings.seeds),
      fixed: { ...settings.fixed, ...critical },
      nudgePercent: NUDGE_PERCENT,
    }
  }

  function submit(): Promise<unknown> {
    return onorder({ kind: 'sensitivity', choices: { ...draft, seeds: seedsFor(draft.seeds, start.seeds) } })
  }
</script>

<RunForm title="Sensitivity" confirm="Rank them" onrun={submit}>
  <ReadingField {readings} bind:value={draft.reading} />
  <div class="row">
    <NumberField label="Nudge, %" help={GLOSSARY.nudge} min={1} bind:value={draft.nudgePercent} />
    <NumberField label="Seeds" min={FEWEST_PAIRED_SEEDS} bind:value={draft.seeds} />
  </div>
  <HeldValues {inputs} swept={null} bind:fixed={draft.fixed} />
</RunForm>
