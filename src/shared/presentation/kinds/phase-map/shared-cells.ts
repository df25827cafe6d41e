import { NO_PAIRING, type Pairing, type Verdict } from '#shared/model/compare/comparison'
import { compareTo, type Estimate } from '#shared/model/estimate'
import type { Scalar } from '#shared/model/game/inputs'
import { own } from '#shared/model/records'
import type { Measured } from '#shared/model/run'

/** One point that both maps have. */
export interface SharedCell {
  swept: Scalar
  held: Scalar
  before: Estimate
  after: Estimate
  /** The two by the integer method. */
  integers: [before: number | null, after: number | null]
  /** Over the seeds that both played, if the maps are paired. */
  change: Estimate
  /** Absent if they are not. */
  verdict?: Verdict
}

/** By row, in the later map's reading. */
export function sharedCells(
  baseline: Measured<'phase-map'>,
  other: Measured<'phase-map'>,
  pairing: Pairing = NO_PAIRING,
): SharedCell[][] {
  const { reading } = other.settings
  const earlierColumn = new Map(baseline.result.values.map((swept, at) => [swept, at]))
  const tested = own(pairing.readings, reading)
  const places = new Map(pairing.rows?.map((held, at) => [JSON.stringify([held, pairing.values[at]]), at]))
  return other.result.rows.flatMap((row) => {
    const earlier = baseline.result.rows.find(({ value }) => value === row.value)
    const cells = other.result.values.flatMap((swept, column): SharedCell[] => {
      const at = earlierColumn.get(swept)
      if (!earlier || at === undefined) return []
      const [before, after] = [earlier.estimates[reading]![at]!, row.estimates[reading]![column]!]
      const integers: SharedCell['integers'] = [
        earlier.readings[reading]![at]!,
        row.readings[reading]![column]!,
      ]
      const place = places.get(JSON.stringify([row.value, swept]))!
      const change = tested?.estimates[place] ?? { ...after, value: changeBetween(before, after) }
      return [{ swept, held: row.value, before, after, integers, change, verdict: tested?.verdicts[place] }]
    })
    return cells.length > 0 ? [cells] : []
  })
}

function changeBetween({ value: before }: Estimate, { value: after }: Estimate): number | null {
  if (before === null || after === null) return null
  return compareTo(after, before) === 0 ? 0 : after - before
}

export function largestChange(cells: readonly SharedCell[]): SharedCell {
  const size = ({ change }: SharedCell): number => Math.abs(change.value ?? 0)
  return cells.reduce((most, cell) => (size(cell) > size(most) ? cell : most))
}
