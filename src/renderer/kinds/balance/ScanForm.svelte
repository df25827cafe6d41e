<script lang="ts" module>
  /** Stays as it was left, from one run to the next. */
  let unfolded = $state(false)
</script>

<script lang="ts">
  import { knobText, notationIn, optionsOf, type Knob } from '#shared/model/game/knobs'
  import { usualRange } from '#shared/model/game/ranges'
  import { seedCountOf } from '#shared/model/game/seeds'
  import { valueCountOf, type ScanSettings } from '#shared/model/game/settings'
  import type { Run } from '#shared/model/run'
  import { count, listOf } from '#shared/model/words'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import { query } from '../../app/query.svelte'
  import { startRun } from '../../app/running.svelte'
  import NumberField from '../../components/NumberField.svelte'
  import Problems from '../../components/Problems.svelte'
  import RunForm from '../../components/RunForm.svelte'
  import SelectField from '../../components/SelectField.svelte'
  import { call } from '../../host/workbench'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import AnalysisFields from './AnalysisFields.svelte'
  import HeldValues from './HeldValues.svelte'
  import { faultOf, groupOf, sweepableOf } from './knob-choices'
  import RangeFields from './RangeFields.svelte'
  import { seedsFor } from './seeds-for'

  const { run }: { run: Run<'balance'> } = $props()

  const game = query(() => call('versions.game', { versionId: run.version.id }))
  const knobs = $derived(game.value ? sweepableOf(game.value.inputs) : [])
  const options = $derived([
    { value: null, label: 'Nothing: one point' },
    ...(game.value || run.settings.param === null
      ? []
      : [{ value: run.settings.param, label: run.settings.param }]),
    ...knobs.map(({ name }) => ({ value: name, label: name, group: groupOf(name, game.value!.inputs) })),
  ])

  let choices = $state(
    formDraft('balance', () => ({
      ...structuredClone(run.settings),
      seeds: seedCountOf(run.settings.seeds),
    })),
  )

  const isUnfit = $derived(choices.param !== null && faultOf(choices) !== undefined)
  const values = $derived(choices.param === null ? 1 : isUnfit ? 0 : valueCountOf(choices))
  const plays = $derived(values * choices.seeds)

  function sweep(param: string | null): void {
    const knob = knobs.find(({ name }) => name === param)
    const { from, to, step, options } = knob && param !== run.settings.param ? usualSweep(knob) : run.settings
    Object.assign(choices, { param, from, to, step })
    if (options && param !== null) choices.options = options
    else delete choices.options
  }

  function usualSweep(knob: Knob): Pick<ScanSettings, 'from' | 'to' | 'step' | 'options'> {
    const options = optionsOf(knob)
    return options ? { from: 0, to: options.length - 1, step: 1, options } : usualRange(knob)
  }

  function scan(): Promise<unknown> {
    const seeds = seedsFor(choices.seeds, run.settings.seeds)
    return startRun(run.version.id, { kind: 'balance', choices: { ...choices, seeds } })
  }
</script>

<RunForm
  title="Scan"
  note={Number.isSafeInteger(plays) && plays > 0
    ? `${count(values, choices.options ? 'option' : 'value')}, ${count(plays, 'play')}`
    : undefined}
  disabled={isUnfit}
  onrun={scan}
>
  {#if game.problems}<Problems problems={game.problems} />{/if}
  <SelectField label="Sweep" {options} bind:value={() => choices.param, sweep} />
  {#if choices.options}
    {const knob = $derived(knobs.find(({ name }) => name === choices.param))}
    <p class="muted small">
      Compares {listOf(
        choices.options.map((option) => knobText(option, knob)),
        6,
      )}.
    </p>
  {:else if choices.param !== null}
    <RangeFields
      param={choices.param}
      inputs={game.value?.inputs}
      notation={notationIn(run.result, choices.param)}
      bind:range={choices}
    />
  {/if}
  <NumberField label="Seeds" help={GLOSSARY.seeds} min={1} bind:value={choices.seeds} />
  {#if game.value}
    <HeldValues inputs={game.value.inputs} swept={choices.param} bind:fixed={choices.fixed} />
  {/if}
  <details hidden={choices.options !== undefined} bind:open={unfolded}>
    <summary class="small">Threshold and exponents</summary>
    <div class="stack"><AnalysisFields result={run.result} bind:settings={choices} /></div>
  </details>
</RunForm>

<style>
  p {
    margin-top: -6px;
    overflow-wrap: anywhere;
  }
  .stack {
    gap: var(--space-3);
    margin-top: var(--space-3);
  }
</style>
