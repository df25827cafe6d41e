/** How much of a game was weighed at one point. */
export interface OutcomeCoverage {
  /** How many ways for the draws to come out were played to their end. */
  outcomes: number
  /** The chance of all those, from 0 to 1. */
  covered: number
  /** The chance of the others. It is 0 only if there are none, whereas `covered` can round to 1. */
  unweighed: number
}

/**
 * The chance of each value of an output, from 0 to 1, among the plays that have it or the items of its lists.
 * The lists run parallel, by rising value.
 */
export interface ValueOdds {
  values: number[]
  /** Present if there are too many values to list. Each row then runs from its value up to this one. */
  lastValues?: number[]
  exactly: number[]
  atLeast: number[]
  atMost: number[]
  /** Outcomes that were not weighed could raise any of these by this much. Null if there is no telling. */
  leeway: number | null
}

/** What a scan with `seeds: exact` adds to its result. Every list runs parallel to the swept values. */
export interface ExactOdds {
  coverage: OutcomeCoverage[]
  /** By the same keys as the result's distributions. */
  odds: Record<string, (ValueOdds | null)[]>
}

/** Whether what was left out, if anything, is too rare to change a digit of the whole. */
export function isWhole({ covered }: OutcomeCoverage): boolean {
  return covered === 1
}

export function leastCovered(coverage: readonly OutcomeCoverage[]): OutcomeCoverage {
  return coverage.reduce((least, each) => (each.unweighed > least.unweighed ? each : least))
}
