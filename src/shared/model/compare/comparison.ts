import type { Estimate } from '../estimate'
import type { Figure } from '../figure'
import type { Scalar, Value } from '../game/inputs'
import type { Unit } from '../quantity'
import type { Run } from '../run'
import type { Change } from './change'
import type { Rename, StoryDifference } from './story-difference'

export const MOST_RUNS_COMPARED = 6

/** `sentence` is the effect and then its cause, which is empty for runs that have nothing in common. */
export interface Conclusion {
  sentence: string
  effect: string
  cause: string
}

export interface Comparison extends Conclusion {
  /** The first is the baseline. */
  runs: Run[]
  /** Each run's figures, apart from its readings. */
  figures: Figure[][]
  /** One for each run after the baseline. */
  differences: DescribedDifference[]
}

/** One run against the baseline. */
export interface Difference extends Pairing {
  changes: Change[]
  story?: StoryDifference
  /** The keys of the figures that are the same figure under another name. */
  renamedFigures?: Rename[]
  /** The keys of those that differ, but by no more than the way of measuring can explain. */
  undecidedFigures?: string[]
}

export interface DescribedDifference extends Difference, Conclusion {
  /** Sentences that qualify the effect. */
  details: string[]
  /** Reasons to read the comparison with care. */
  warnings: string[]
}

/** What came of pairing two runs' plays seed by seed. */
export interface Pairing {
  /** Why the plays could not be paired. Null if they were, or if the figures are exact and need no test. */
  unpaired: string | null
  /** The swept values that both runs measured. Every list under `outputs` and `readings` runs parallel to it. */
  values: Scalar[]
  /** For maps, which have an entry in `values` for each cell: the value of the cell's row. */
  rows?: Scalar[]
  /** Both have exact odds. No seed gained, lost or changed, and each difference has bounds in place of an interval. */
  isExact?: true
  /**
   * With exact odds: the outputs whose values have other chances, and the readings that differ for some name,
   * whether or not the whole does. Each has the first swept value at which it is so.
   */
  otherOdds?: { name: string; value: Scalar }[]
  /** How many seeds both played. */
  seedCount: number
  /** A list of numbers is compared by its mean, and each field of a record as `output.field`. */
  outputs: Record<string, OutputDifference>
  /** Each reading that has the same formula in both runs, in its own units. */
  readings: Record<string, PairedEstimates>
}

export const NO_PAIRING: Readonly<Pairing> = {
  unpaired: null,
  values: [],
  seedCount: 0,
  outputs: {},
  readings: {},
}

/** Of the later run against the baseline. `undecided` does not mean equal. */
export type Verdict = 'identical' | 'higher' | 'lower' | 'undecided'

export type OutputDifference = ({ type: 'boolean' | 'integer' | 'number' } & PairedSeries) | NameDifference

export interface PairedEstimates {
  /** The later run less the baseline. Each interval is for its own value alone. */
  estimates: Estimate[]
  verdicts: Verdict[]
}

/** Its estimates are in ‰ for a rate, and plain for a mean. */
export interface PairedSeries extends PairedEstimates {
  /** The seeds on which it became true or rose, and those on which it became false or fell. */
  gained: number[]
  lost: number[]
  /** Of the integers below: parts per million for a rate, and thousandths for a mean. */
  unit: Extract<Unit, 'ppm' | 'milli'>
  difference: (number | null)[]
  /** Its 95% interval, for each value on its own. Null where the seeds are too few to give one. */
  low: (number | null)[]
  high: (number | null)[]
}

/** Names have no higher or lower, but the share of each one does. */
export interface NameDifference {
  type: 'name'
  /** The seeds that gave another name. */
  changed: number[]
  verdicts: ('identical' | 'different' | 'undecided')[]
  /** For each name that any seed moved to or from. */
  shares: Record<string, PairedSeries>
}

/** A seed whose outcome differs between two runs. */
export interface Flip {
  seed: number
  before: Value
  after: Value
}

export interface FileDiff {
  path: string
  status: 'added' | 'removed' | 'changed'
  /** Each is a stretch of changed lines with a little context. */
  hunks: DiffLine[][]
  /** Why some or all of the lines are not shown. */
  omission?: string
}

export interface DiffLine {
  text: string
  /** Its number in each version. A line that was added has no `before`, and one that was removed no `after`. */
  before?: number
  after?: number
}
