/** A figure measured on some plays, never rounded, with its 95% interval. */
export interface Estimate {
  /** Null if no play had a value for it. */
  value: number | null
  /** Null if the plays are too few to give an interval, or if the figure was measured elsewhere. */
  low: number | null
  high: number | null
  /** How many plays the figure covers. 0 if it was measured elsewhere. */
  plays: number
}

export interface ReadingEstimate extends Estimate {
  /** For a reading with `by`: one for each name, in alphabetical order. */
  groups?: Record<string, Estimate>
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
