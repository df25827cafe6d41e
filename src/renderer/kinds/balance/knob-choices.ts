import { isNumeric, type Inputs } from '#shared/model/game/inputs'
import { knobsOf, optionsOf, type Knob } from '#shared/model/game/knobs'
import type { Axis } from '#shared/model/game/sweep'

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
