import { addSteps, roundStep, stepsBetween } from '../decimal'
import { stepOf, type Knob } from './knobs'
import type { Axis } from './sweep'

const MOST_STEPS = 24
/** So that a small number still gets a few values. */
const LEAST_REACH = 2

/**
 * A range for a number that nobody gave one: its own bounds, or else half its value to each side.
 * A percentage that could be a chance ends at 100%.
 */
export function usualRange(knob: Knob): Omit<Axis, 'param'> {
  const { value, min, max, places, percent } = knob
  const [centre, unit, lastDigit] = [Number(value), stepOf(knob), stepOf({ places })]
  const half = addSteps(0, lastDigit, Math.ceil(stepsBetween(0, Math.abs(centre), lastDigit) / 2))
  const reach = Math.max(addSteps(0, unit, LEAST_REACH), half)
  const least = min ?? Math.max(addSteps(centre, reach, -1), centre < 0 ? -Infinity : 0)
  const most = max ?? Math.min(addSteps(centre, reach, 1), percent && centre < 1 ? 1 : Infinity)
  const step = addSteps(0, unit, roundStep(Math.max(1, stepsBetween(least, most, unit) / MOST_STEPS)))
  // An end that is free to move does, so that the value itself is among the steps.
  const from = min ?? addSteps(centre, step, -Math.floor(stepsBetween(least, centre, step)))
  return { from, to: addSteps(from, step, Math.floor(stepsBetween(from, most, step))), step }
}

/** The usual range for a form, moved off its bounds if its steps would miss the value itself. */
export function proposedRange(knob: Knob): Omit<Axis, 'param'> {
  const { from: least, to, step } = usualRange(knob)
  const value = Number(knob.value)
  const from = addSteps(value, step, -Math.floor(stepsBetween(Math.min(least, value), value, step)))
  const most = Math.max(knob.max ?? to, value)
  return { from, to: addSteps(from, step, Math.floor(stepsBetween(from, most, step))), step }
}
