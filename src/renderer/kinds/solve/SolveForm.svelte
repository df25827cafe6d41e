<script lang="ts">
  import { commonStepOf } from '#shared/model/game/exponents'
  import { knobText, type Knob } from '#shared/model/game/knobs'
  import { rangeValuesOf } from '#shared/model/game/result'
  import { rangeToSolve } from '#shared/model/kinds/solve/ranges'
  import { MOST_VARIED } from '#shared/model/kinds/solve/types'
  import Checkbox from '../../components/Checkbox.svelte'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import type { GameFormProps } from '../game/follow-up'
  import HeldValues from '../game/HeldValues.svelte'
  import { faultOf } from '../game/knob-choices'
  import KnobAdder from '../game/KnobAdder.svelte'
  import RangeFields from '../game/RangeFields.svelte'
  import SeedsOrExactField from '../game/SeedsOrExactField.svelte'
  import { movableOf } from './movable'

  const { settings, inputs, held, scanned, isScript, onorder }: GameFormProps<'solve'> = $props()
  const draft = formDraft('solve', () => settings)

  /** With more parameters than this, only the ticked ones are listed. */
  const MOST_LISTED = 16

  const numbers = $derived(movableOf(inputs, held))
  const params = $derived(numbers.filter(({ name }) => inputs.params.some((each) => each.name === name)))
  /** What has been ticked stays listed when it is unticked. */
  let added = $state.raw<string[]>([])
  const indexOf = ({ name }: Knob): number => draft.vary.findIndex(({ param }) => param === name)
  const isListed = (knob: Knob): boolean =>
    indexOf(knob) >= 0 || added.includes(knob.name) || (params.length <= MOST_LISTED && params.includes(knob))
  const advice = $derived(
    draft.vary.length === 0
      ? 'Tick one number or more.'
      : draft.vary.length > MOST_VARIED
        ? `Tick ${MOST_VARIED} numbers at most.`
        : undefined,
  )

  function tick(knob: Knob, isTicked: boolean): void {
    const values = (scanned && rangeValuesOf(scanned)) ?? []
    const sweep = scanned && {
      param: scanned.param,
      from: values[0] ?? 0,
      to: values.at(-1) ?? 0,
      step: commonStepOf(values),
    }
    added = [...added, knob.name]
    draft.vary = isTicked
      ? [...draft.vary, rangeToSolve(knob, sweep)]
      : draft.vary.toSpliced(indexOf(knob), 1)
  }
</script>

<RunForm
  title="Solve"
  confirm="Solve"
  note={advice}
  disabled={advice !== undefined || draft.vary.some(faultOf)}
  onrun={() => onorder({ kind: 'solve', choices: draft })}
>
  <div class="numbers" role="group" aria-label="Numbers that may move">
    <p class="muted small medium">Numbers that may move</p>
    {#each numbers.filter(isListed) as knob (knob.name)}
      {const at = $derived(indexOf(knob))}
      <div class="inline">
        <span class="grow">
          <Checkbox label={knob.name} bind:checked={() => at >= 0, (isTicked) => tick(knob, isTicked)} />
        </span>
        <span class="muted small">now {knobText(knob.value, knob)}</span>
      </div>
      {#if draft.vary[at] && !knob.options}
        <div class="range"><RangeFields param={knob.name} {inputs} bind:range={draft.vary[at]} /></div>
      {/if}
    {/each}
    <KnobAdder
      label="Let another number move"
      prompt="Let another move…"
      {inputs}
      knobs={numbers.filter((knob) => !isListed(knob))}
      onadd={(knob) => tick(knob, true)}
    />
  </div>
  <SeedsOrExactField {isScript} before={settings.seeds} bind:seeds={draft.seeds} />
  <HeldValues {held} {inputs} swept={draft.vary.map(({ param }) => param)} bind:fixed={draft.fixed} />
</RunForm>

<style>
  .numbers {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .range {
    margin-bottom: var(--space-2);
  }
</style>
