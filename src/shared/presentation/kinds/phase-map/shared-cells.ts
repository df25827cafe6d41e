import { compareTo, type Estimate } from '#shared/model/estimate'
import type { Scalar } from '#shared/model/game/inputs'
import { hasInterval } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'

const ERROR_RATE = 0.05
/** A 95% interval is this many standard errors wide. */
const ERRORS_IN_AN_INTERVAL = 2 * 1.96

/** One point that both maps have. */
export interface SharedCell {
  swept: number
  held: Scalar
  before: Estimate
  after: Estimate
  /** The two by the integer method. */
  integers: [before: number | null, after: number | null]
  /** Null unless both have a value. */
  change: number | null
  /** Whether the change is more than chance; undefined for a reading without intervals. */
  clear: boolean | undefined
}

/** By row, in the later map's reading. */
export function sharedCells(baseline: Measured<'phase-map'>, other: Measured<'phase-map'>): SharedCell[][] {
  const { reading } = other.settings
  const { rows, values } = other.result
  const earlierColumn = new Map(baseline.result.values.map((swept, at) => [swept, at]))
  // A normal variable passes z standard errors with a chance below exp(−z²/2), so this holds for all cells at once.
  const bar = Math.sqrt(2 * Math.log((rows.length * values.length) / ERROR_RATE))
  const errorOf = (estimate: Estimate): number | undefined =>
    hasInterval(estimate) ? (estimate.high - estimate.low) / ERRORS_IN_AN_INTERVAL : undefined
  return rows.flatMap((row) => {
    const earlier = baseline.result.rows.find(({ value }) => value === row.value)
    if (!earlier) return []
    const cells = values.flatMap((swept, column): SharedCell[] => {
      const at = earlierColumn.get(swept)
      if (at === undefined) return []
      const [before, after] = [earlier.estimates[reading]![at]!, row.estimates[reading]![column]!]
      const integers: SharedCell['integers'] = [
        earlier.readings[reading]![at]!,
        row.readings[reading]![column]!,
      ]
      const [first, second] = [errorOf(before), errorOf(after)]
      const change = changeBetween(before, after)
      const clear =
        first === undefined || second === undefined
          ? undefined
          : Math.abs(change ?? 0) > bar * Math.hypot(first, second)
      return [{ swept, held: row.value, before, after, integers, change, clear }]
    })
    return cells.length > 0 ? [cells] : []
  })
}

function changeBetween({ value: before }: Estimate, { value: after }: Estimate): number | null {
  if (before === null || after === null) return null
  return compareTo(after, before) === 0 ? 0 : after - before
}

/** The change, to be shown in no more digits than the later figure has. */
export function changeOf({ change, after }: SharedCell): Estimate {
  return { ...after, value: change }
}

export function largestChange(cells: readonly SharedCell[]): SharedCell {
  return cells.reduce((most, cell) => (Math.abs(cell.change ?? 0) > Math.abs(most.change ?? 0) ? cell : most))
}
