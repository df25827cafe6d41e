<script lang="ts" module>
  /** Stays as it was left, from one run to the next. */
  let unfolded = $state(false)
</script>

<script lang="ts">
  import { knobText } from '#shared/model/game/knobs'
  import { seedCountOf } from '#shared/model/game/seeds'
  import { valueCountOf } from '#shared/model/game/settings'
  import { count, listOf } from '#shared/model/words'
  import RunForm from '../../components/RunForm.svelte'
  import SelectField from '../../components/SelectField.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import AnalysisFields from '../curves/AnalysisFields.svelte'
  import type { GameFormProps } from '../game/follow-up'
  import HeldValues from '../game/HeldValues.svelte'
  import { columnsOf, faultOf, groupOf, sweepableOf } from '../game/knob-choices'
  import RangeFields from '../game/RangeFields.svelte'
  import SeedsOrExactField from '../game/SeedsOrExactField.svelte'

  const { settings, inputs, held, isScript, readings, onorder }: GameFormProps<'balance'> = $props()

  const knobs = $derived(sweepableOf(inputs))
  const options = $derived([
    { value: null, label: 'Nothing: one point' },
    ...knobs.map(({ name }) => ({ value: name, label: name, group: groupOf(name, inputs) })),
  ])

  let choices = $state(formDraft('balance', () => settings))

  const isUnfit = $derived(choices.param !== null && faultOf(choices) !== undefined)
  const values = $derived(choices.param === null ? 1 : isUnfit ? 0 : valueCountOf(choices))
  const plays = $derived(choices.seeds === 'exact' ? values : values * seedCountOf(choices.seeds))
  const work = $derived(choices.seeds === 'exact' ? 'every outcome' : count(plays, 'play'))

  function sweep(param: string | null): void {
    const knob = knobs.find(({ name }) => name === param)
    const { from, to, step, options } = knob && param !== settings.param ? columnsOf(knob) : settings
    Object.assign(choices, { param, from, to, step })
    if (options && param !== null) choices.options = options
    else delete choices.options
  }
</script>

<RunForm
  title="Scan"
  note={Number.isSafeInteger(plays) && plays > 0
    ? `${count(values, choices.options ? 'option' : 'value')}, ${work}`
    : undefined}
  disabled={isUnfit}
  onrun={() => onorder({ kind: 'balance', choices })}
>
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
    <RangeFields param={choices.param} {inputs} bind:range={choices} />
  {/if}
  <SeedsOrExactField {isScript} before={settings.seeds} bind:seeds={choices.seeds} />
  <HeldValues {held} {inputs} swept={choices.param} bind:fixed={choices.fixed} />
  <details hidden={choices.options !== undefined} bind:open={unfolded}>
    <summary class="small">Threshold and exponents</summary>
    <div class="stack"><AnalysisFields headline={readings[0]!} bind:settings={choices} /></div>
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
