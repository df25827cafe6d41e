import { isNumeric, type Inputs } from '#shared/model/game/inputs'
import { knobsOf, optionsOf, type Knob } from '#shared/model/game/knobs'
import { usualRange } from '#shared/model/game/ranges'
import { headlineOf } from '#shared/model/game/result'
import type { Axis, Sweep } from '#shared/model/game/sweep'
import type { RowAxis } from '#shared/model/kinds/phase-map/types'
import type { Run } from '#shared/model/run'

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
  return { param: knob.name, ...usualRange(knob) }
}

/** The scan's own sweep or, if it measured a single point or a choice, one of the first number. */
export function sweepAfter({ settings, result }: Run<'balance'>, inputs: Inputs): Sweep | undefined {
  const { param, from, to, step, seeds, fixed, threshold } = settings
  const [first] = numbersOf(inputs)
  const axis = param === null || result.isChoice ? first && axisOf(first) : { param, from, to, step }
  return axis && { ...axis, seeds, fixed, reading: headlineOf(result).name, threshold }
}

export function rowsOf(knob: Knob): RowAxis {
  const options = optionsOf(knob)
  return options ? { param: knob.name, options } : axisOf(knob)
}
