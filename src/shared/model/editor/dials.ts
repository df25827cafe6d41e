import { addSteps } from '../decimal'
import type { Inputs, Scalar, Table } from '../game/inputs'
import { cellNames, idColumnOf, knobsOf, stepOf, turnKnobs, type Knob } from '../game/knobs'

/** New values by the name of their dial. A dial is a knob, or else a cell of a table that has no ids. */
export type DialValues = Record<string, Scalar>

/** By row and column. Without ids, the third row's is `table.#3.column`. An id itself has none. */
export function dialNames(table: Table): (string | undefined)[][] {
  if (idColumnOf(table) >= 0) return cellNames(table)
  return table.rows.map((_, row) => table.columns.map(({ name }) => `${table.name}.#${row + 1}.${name}`))
}

export function dialsOf(inputs: Inputs): Knob[] {
  return knobsOf(inputs, dialNames).filter(({ isPlayer }) => !isPlayer)
}

export function turnDials(inputs: Inputs, values: DialValues): Inputs {
  return turnKnobs(inputs, values, dialNames)
}

/** Whether a value suits a dial, which may have changed since the value was set in an earlier version. */
export function suits({ type, options, min = -Infinity, max = Infinity }: Knob, value: Scalar): boolean {
  if (options) return options.includes(value)
  if (typeof value === 'number') {
    const isOfType =
      type === 'number' ? Number.isFinite(value) : type === 'integer' && Number.isSafeInteger(value)
    return isOfType && value >= min && value <= max
  }
  return type === (typeof value === 'boolean' ? 'boolean' : 'name') && value !== ''
}

/**
 * A parameter's own bounds. Where it has none: from zero to about double, widened to take in `also`.
 * A percentage that could be a chance ends at 100%.
 */
export function sliderRange(knob: Knob, ...also: number[]): { min: number; max: number; step: number } {
  const [declared, step] = [Number(knob.value), stepOf(knob)]
  const size = Math.abs(declared)
  const room = knob.type === 'integer' ? Number.MAX_SAFE_INTEGER - size : Infinity
  const reach = Math.min(Math.max(addSteps(0, stepOf({ places: knob.places }), 10), size), room)
  const floor = declared >= 0 && (knob.max ?? 1) > 0 ? 0 : addSteps(declared, reach, -1)
  const ceiling = Math.min(addSteps(declared, reach, 1), knob.percent && declared < 1 ? 1 : Infinity)
  return { min: knob.min ?? Math.min(floor, ...also), max: knob.max ?? Math.max(ceiling, ...also), step }
}

/** A run's held values, less those that a dial has moved on from. */
export function stillHeld(fixed: DialValues, values: DialValues): DialValues {
  return Object.fromEntries(Object.entries(fixed).filter(([name]) => !Object.hasOwn(values, name)))
}
