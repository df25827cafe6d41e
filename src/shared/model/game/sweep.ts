import { reaches, type Estimate } from '../estimate'
import type { Scalar } from './inputs'
import type { Seeds, Threshold } from './settings'

export interface Axis {
  /** A parameter or a table cell. */
  param: string
  from: number
  to: number
  step: number
}

/** What a tipping point and a phase map share with a scan. */
export interface Sweep extends Axis {
  seeds: Seeds
  fixed: Record<string, Scalar>
  reading: string
  threshold: number
}

export type SweepChoices = Partial<Omit<Sweep, 'threshold'> & { threshold: Threshold }>

/** Between two values, a reading passes its threshold. */
export interface Crossing {
  from: number
  to: number
}

/** Each pair of neighbouring values on different sides of the threshold. Values without a reading are passed over. */
export function crossingsOf(
  values: readonly number[],
  estimates: readonly Estimate[],
  threshold: number,
): Crossing[] {
  const known = estimates.flatMap(({ value }, at) =>
    value === null ? [] : { to: values[at]!, above: reaches(value, threshold) },
  )
  return known.flatMap(({ to, above }, at) =>
    at > 0 && above !== known[at - 1]!.above ? { from: known[at - 1]!.to, to } : [],
  )
}
