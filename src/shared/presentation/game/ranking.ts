import { compareTo, isWeighed, type Estimate, type ReadingEstimate } from '#shared/model/estimate'
import type { ReadingTable } from '#shared/model/game/result'
import { hasInterval } from '#shared/model/quantity'

/** The standard errors on each side of a 95% interval. */
const Z = 1.96

/** An option of a choice, or one name of a reading with `by`. */
export interface Entry {
  name: string
  estimate: Estimate
}

/** Highest first, and those without a value last. */
function ranked<Item extends Entry>(items: readonly Item[]): Item[] {
  const height = ({ estimate }: Item): number => estimate.value ?? -Number.MAX_VALUE
  return items.toSorted((a, b) => Math.sign(height(b) - height(a)))
}

/** In the order of their bars. `index` is the option's place in `values`. */
export function rankedOptions(
  { values, estimates }: ReadingTable,
  reading: string,
): (Entry & { index: number })[] {
  return ranked(
    values.map((value, index) => ({ name: String(value), index, estimate: estimates[reading]![index]! })),
  )
}

export function rankedGroups({ groups = {} }: ReadingEstimate): Entry[] {
  return ranked(Object.entries(groups).map(([name, estimate]) => ({ name, estimate })))
}

/**
 * Whether the first is higher by more than noise, given that the two were picked from `among` figures.
 * It takes them as independent. Shared seeds mostly make the noise less, so it errs towards "no".
 */
export function standsAbove(upper: Estimate, lower: Estimate, among: number): boolean {
  if (upper.value === null || lower.value === null || compareTo(upper.value, lower.value) <= 0) return false
  if (isWeighed(upper)) return hasInterval(upper) && hasInterval(lower) && upper.low > lower.high
  // Figures that were measured elsewhere are taken at their word.
  if (!hasInterval(upper) || !hasInterval(lower)) return upper.plays === 0 && lower.plays === 0
  const pairs = Math.max(1, (among * (among - 1)) / 2)
  const allowance = Math.sqrt(Z * Z + 2 * Math.log(pairs)) / Z
  return upper.value - lower.value > allowance * Math.hypot(upper.value - upper.low, lower.high - lower.value)
}

/** Whether some of them differ by more than noise. */
export function clearlyDiffer(estimates: readonly Estimate[]): boolean {
  const known = estimates.filter(({ value }) => value !== null)
  if (known.length < 2) return false
  const best = (score: (estimate: Estimate) => number): Estimate =>
    known.reduce((sofar, each) => (score(each) > score(sofar) ? each : sofar))
  const uppers = [best(({ value }) => value!), best(({ low }) => low ?? -Infinity)]
  const lowers = [best(({ value }) => -value!), best(({ high }) => -(high ?? Infinity))]
  return uppers.some((upper) => lowers.some((lower) => standsAbove(upper, lower, known.length)))
}

/** Whether those that have a value all have the same. */
export function isFlat(estimates: readonly Estimate[]): boolean {
  const values = estimates.flatMap(({ value }) => value ?? [])
  return values.every((value) => compareTo(value, values[0]!) === 0)
}
