import { addSteps } from '../decimal'
import { formatQuantity } from '../quantity'
import type { CurvesResult, Robustness } from './result'

/** The gap between neighbouring values if it is the same all along, and otherwise 1. */
export function commonStepOf(values: readonly number[]): number {
  const gaps = new Set(values.slice(1).map((value, at) => addSteps(value, values[at]!, -1)))
  return gaps.size === 1 ? [...gaps][0]! : 1
}

/** Undefined for a reading that has no order parameter. */
export function robustnessOf(
  { orderParameters, robustness }: CurvesResult,
  reading: string,
): Robustness | undefined {
  const name = orderParameters.find((each) => each.reading === reading)?.name
  return robustness.find(({ orderParameter }) => orderParameter === name)
}

/** The least and greatest exponent over the windows that have one. */
export function exponentRange({ betas }: Robustness): { least: number; most: number } | undefined {
  const known = betas.filter((beta) => beta !== null)
  return known.length > 0 ? { least: Math.min(...known), most: Math.max(...known) } : undefined
}

/** Whether there is a number or a range to give for it. */
export function hasExponent({ betaPermille }: CurvesResult, row: Robustness): boolean {
  return row.drifts || betaPermille[row.orderParameter] !== null
}

/** One number when the windows agree, a range when the exponent drifts. */
export function describeExponent(result: CurvesResult, row: Robustness): string {
  const range = exponentRange(row)
  if (row.drifts && range) return `${formatExponent(range.least)} to ${formatExponent(range.most)}`
  return formatExponent(result.betaPermille[row.orderParameter] ?? null)
}

export function formatExponent(betaPermille: number | null): string {
  return formatQuantity({ value: betaPermille, unit: 'milli' })
}
