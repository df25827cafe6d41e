import { isNumeric, type Inputs } from '#shared/model/game/inputs'
import { knobsOf, optionsOf, type Knob } from '#shared/model/game/knobs'
import { proposedRange } from '#shared/model/game/ranges'
import { headlineOf } from '#shared/model/game/result'
import { playedSeeds } from '#shared/model/game/seeds'
import { valueCountOf, type ScanSettings } from '#shared/model/game/settings'
import type { Axis, Sweep } from '#shared/model/game/sweep'
import type { RowAxis } from '#shared/model/kinds/phase-map/types'
import type { Basis } from './follow-up'

/** The heading to list a parameter or a table cell under. */
export function groupOf(name: string, { tables }: Inputs): string {
  const table = tables.find((each) => name.startsWith(`${each.name}.`))
  return table ? `Cells of ${table.name}` : 'Parameters'
}

/** The numbers and the choices. */
export function sweepableOf(inputs: Inputs): Knob[] {
  return knobsOf(inputs).filter((knob) => isNumeric(knob.type) || optionsOf(knob))
}

/** Why a range cannot be swept. Undefined if it can. */
export function faultOf({ from, to, step }: Omit<Axis, 'param'>): string | undefined {
  if (to < from) return 'Put the lower end first.'
  return step > 0 ? undefined : 'The step must be above zero.'
}

export function numbersOf(inputs: Inputs): Knob[] {
  return knobsOf(inputs).filter(({ type }) => isNumeric(type))
}

export function axisOf(knob: Knob): Axis {
  return { param: knob.name, ...proposedRange(knob) }
}

/** The scan's own sweep or, if it measured a single value or a choice, one of a number that has room to vary. */
export function sweepAfter({ settings, result }: Basis, inputs: Inputs): Sweep | undefined {
  const { param, from, to, step, seeds, fixed, threshold } = settings
  const numbers = numbersOf(inputs)
  const knob = [...numbers.filter(({ name }) => name === param), ...numbers].find(
    (each) => valueCountOf(axisOf(each)) > 1,
  )
  const isRange = param !== null && !result.isChoice && result.values.length > 1
  const axis = isRange ? { param, from, to, step } : knob && axisOf(knob)
  return axis && { ...axis, seeds: playedSeeds(seeds), fixed, reading: headlineOf(result).name, threshold }
}

/** The usual sweep of a number or a choice: a scan's, or that across a map. */
export function columnsOf(knob: Knob): Axis & Pick<ScanSettings, 'options'> {
  const options = optionsOf(knob)
  return options ? { param: knob.name, from: 0, to: options.length - 1, step: 1, options } : axisOf(knob)
}

export function rowsOf(knob: Knob): RowAxis {
  const options = optionsOf(knob)
  return options ? { param: knob.name, options } : axisOf(knob)
}
