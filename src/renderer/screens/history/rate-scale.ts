import { isRate, wholeOf, type Unit } from '#shared/model/quantity'
import type { ValueAxis } from '#shared/presentation/charts/chart'

/** Into how many steps 100% can be cut. */
const DIVISIONS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((power) => [5 * power, 10 * power, 20 * power])
const FEWEST_STEPS = 2.5
const FLAT_DIVISIONS = 10

/** Ticks that land on 0% and 100%, so that the axis never runs past either. Nothing for what is not such a rate. */
export function rateScale(unit: Unit, values: (number | null)[]): Pick<ValueAxis, 'min' | 'max' | 'step'> {
  if (!isRate(unit)) return {}
  const whole = wholeOf(unit)
  const shares = values.flatMap((value) => (value === null ? [] : value / whole))
  const [low, high] = [Math.min(...shares), Math.max(...shares)]
  if (!(low >= 0 && low <= high && high <= 1)) return {}
  const steps = DIVISIONS.find((each) => (high - low) * each >= FEWEST_STEPS) ?? FLAT_DIVISIONS
  let [first, last] = [Math.floor(low * steps), Math.ceil(high * steps)]
  if (first === last) [first, last] = [Math.max(0, first - 1), Math.min(steps, last + 1)]
  return { min: (first * whole) / steps, max: (last * whole) / steps, step: whole / steps }
}
