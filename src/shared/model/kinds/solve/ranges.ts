import { addSteps, movePoint, stepsBetween } from '../../decimal'
import { stepOf, type Knob } from '../../game/knobs'
import type { ScanSettings } from '../../game/settings'
import type { Axis } from '../../game/sweep'

const FACTOR = 3
/** So that a small number, or zero, still has room. */
const LEAST_STEPS_AWAY = 5
/** With fewer, a decimal that declares no step is searched one digit finer than it is written. */
const ENOUGH_STEPS = 40

/**
 * The values that a number may take when nobody chose them: those of the file's own scan, or its own bounds, or else
 * a third of its value to three times it. A percentage that could be a chance ends at 100%.
 */
export function rangeToSolve(knob: Knob, scan?: Pick<ScanSettings, 'param' | 'from' | 'to' | 'step'>): Axis {
  const { name: param, options, places = 0 } = knob
  const unit = stepOf(knob)
  if (options) {
    const numbers = options.map(Number)
    return { param, from: Math.min(...numbers), to: Math.max(...numbers), step: unit }
  }
  // A check that names no value is judged at the declared one, which the scan must then land on.
  if (scan?.param === param && scan.from < scan.to)
    return { param, from: scan.from, to: scan.to, step: scan.step }
  const [least, most] = reachOf(knob)
  const [from, to] = [knob.min ?? least, knob.max ?? most]
  const isCoarse = knob.step === undefined && places > 0 && stepsBetween(from, to, unit) < ENOUGH_STEPS
  return { param, from, to, step: isCoarse ? movePoint(unit, -1) : unit }
}

function reachOf(knob: Knob): [least: number, most: number] {
  const [value, step] = [Number(knob.value), stepOf(knob)]
  const size = Math.abs(value)
  const steps = stepsBetween(0, size, step)
  const inward = Math.min(Math.floor(steps), Math.max(LEAST_STEPS_AWAY, Math.floor(steps - steps / FACTOR)))
  const outward = Math.max(LEAST_STEPS_AWAY, Math.floor(steps * (FACTOR - 1)))
  const [near, far] = [addSteps(size, step, -inward), addSteps(size, step, outward)]
  if (value < 0) return [-far, 0 - near]
  const isChance = knob.percent && value < 1
  return [near, isChance ? (value === 0 ? 1 : Math.min(far, 1)) : Math.min(far, Number.MAX_SAFE_INTEGER)]
}
