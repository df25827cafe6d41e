import { isNumeric, type Inputs } from '#shared/model/game/inputs'
import { knobsOf, type Knob } from '#shared/model/game/knobs'
import { usualRange } from '#shared/model/game/ranges'
import type { ReadingInfo } from '#shared/model/game/result'
import { seedCountOf } from '#shared/model/game/seeds'
import type { Axis, Sweep } from '#shared/model/game/sweep'
import type { TuningKind } from '#shared/model/kinds/tuning'
import type { Run, RunOrder } from '#shared/model/run'

export interface FormProps<Kind extends TuningKind> {
  /** The form starts from this run's settings. */
  run: Run<'balance' | Kind>
  inputs: Inputs
  readings: ReadingInfo[]
  onorder: (order: RunOrder) => Promise<unknown>
}

export function numbersOf(inputs: Inputs): Knob[] {
  return knobsOf(inputs).filter(({ type }) => isNumeric(type))
}

export function axisOf(knob: Knob): Axis {
  return { param: knob.name, ...usualRange(knob) }
}

/** The run's own sweep or, if it measured a single point or a choice, one of the first number. */
export function draftSweep(
  run: Run<'balance' | 'tip' | 'phase-map'>,
  inputs: Inputs,
): Sweep & { seeds: number } {
  const { param, from, to, step, seeds, fixed, threshold } = run.settings
  const isChoice = run.kind === 'balance' && run.result.isChoice
  const axis = param === null || isChoice ? axisOf(numbersOf(inputs)[0]!) : { param, from, to, step }
  const reading = run.kind === 'balance' ? run.result.readingInfo[0]!.name : run.settings.reading
  return { ...axis, seeds: seedCountOf(seeds), fixed, reading, threshold }
}
