import type { Estimate } from '#shared/model/estimate'
import { formatQuantity, hasInterval, isRate, wholeOf, type Unit } from '#shared/model/quantity'
import type { LineSeries, Range, ValueAxis } from './chart'
import { extremesOf, scaleFor } from './scale'

/** A rate that never passes this share would lie flat on an axis that runs to 100%. */
const SMALL_RATE = 0.05

/** An axis for these estimates. A rate gets all of 0 to 100%, unless it is small all along. */
export function quantityAxis(label: string, unit: Unit, estimates: readonly Estimate[]): ValueAxis {
  const values = estimates.map(({ value }) => value)
  const [least, most] = extremesOf(values)
  const format = (value: number): string => formatQuantity({ value, unit })
  // An interval may reach below zero where no estimate does, which is not worth a stretch of the axis.
  const axis = { label, format, unit, min: least >= 0 ? 0 : undefined }
  if (!isRate(unit)) return { ...axis, ...scaleFor(values, unit) }
  const whole = wholeOf(unit)
  const isSmall = most > 0 && most < SMALL_RATE * whole
  return { ...axis, fractional: true, max: least >= 0 && most <= whole && !isSmall ? whole : undefined }
}

export function rangeOf(estimates: readonly (Estimate | undefined)[]): Range {
  return {
    low: estimates.map((each) => each?.low ?? null),
    high: estimates.map((each) => each?.high ?? null),
  }
}

/** The values of a line, with their band and what is read out at each. */
export function estimateLine(
  estimates: readonly Estimate[],
  unit: Unit,
): Pick<LineSeries, 'y' | 'bands' | 'texts'> {
  return {
    y: estimates.map(({ value }) => value),
    bands: estimates.some(isUncertain) ? [rangeOf(estimates)] : undefined,
    texts: estimates.map((estimate) => formatQuantity({ ...estimate, unit }, { show: 'both' })),
  }
}

export function isUncertain(estimate: Estimate): boolean {
  return hasInterval(estimate) && estimate.low < estimate.high
}

/** The values of some bars, with their whiskers, their labels and what is read out at each. */
export function estimateBars(
  estimates: readonly (Estimate | undefined)[],
  unit: Unit,
): { values: (number | null)[]; whiskers: Range; texts: string[]; labels: string[] } {
  const quantities = estimates.map((estimate) => ({ value: null, ...estimate, unit }))
  return {
    values: quantities.map(({ value }) => value),
    whiskers: rangeOf(estimates),
    texts: quantities.map((quantity) => formatQuantity(quantity, { show: 'both' })),
    labels: quantities.map((quantity) => formatQuantity(quantity)),
  }
}
