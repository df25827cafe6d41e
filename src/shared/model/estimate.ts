/** A figure measured on some plays, never rounded, with its 95% interval. From exact odds, it has sure bounds instead. */
export interface Estimate {
  /** Null if no play had a value for it. */
  value: number | null
  /** Null if the plays are too few to give an interval, or if the figure was measured elsewhere. */
  low: number | null
  high: number | null
  /** How many plays the figure covers. 0 if it was measured elsewhere, or comes from exact odds. */
  plays: number
  /** Only from exact odds: the share of all plays that the figure covers, from 0 to 1. */
  share?: number
}

export interface ReadingEstimate extends Estimate {
  /** For a reading with `by`: one for each name, in alphabetical order. */
  groups?: Record<string, Estimate>
}

/** Whether it comes from exact odds, so that `low` and `high` are sure bounds, and null if nothing bounds it. */
export function isWeighed({ share }: Pick<Estimate, 'share'>): boolean {
  return share !== undefined
}

/** A few operations on doubles are off by less than this share. */
const NOISE = 1e-14

/** Below zero, zero or above as `value` is below, at or above `bound`. Binary noise decides nothing. */
export function compareTo(value: number, bound: number): number {
  const isNoise = !Number.isInteger(value) && Math.abs(value - bound) <= NOISE * Math.abs(value)
  return isNoise ? 0 : Math.sign(value - bound)
}

/** A reading that equals its threshold counts as above it. */
export function reaches(value: number, threshold: number): boolean {
  return compareTo(value, threshold) >= 0
}
