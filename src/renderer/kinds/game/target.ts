import { movePoint } from '#shared/model/decimal'
import type { ReadingInfo, ReadingTable } from '#shared/model/game/result'
import { isRate, wholeOf } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import { extremesOf } from '#shared/presentation/charts/scale'

const SHOWN_PLACES: Partial<Record<ReadingInfo['unit'], number>> = { permille: 1, milli: 3 }
const MOST_DIGITS = 15

/**
 * The threshold to propose when the reading is changed. One rate keeps another's. Anything else gets a round
 * number that the scan passed through or, without a scan, the number that was on show.
 */
export function targetFor(
  { name, unit }: ReadingInfo,
  before: Pick<ReadingInfo, 'unit'> & { threshold: number },
  scanned: ReadingTable | undefined,
): number {
  if (isRate(unit)) return unit === before.unit ? before.threshold : wholeOf(unit) / 2
  const estimates = (scanned && own(scanned.estimates, name)) ?? []
  const [least, most] = extremesOf(estimates.map(({ value }) => value))
  if (least > most)
    return movePoint(before.threshold, (SHOWN_PLACES[unit] ?? 0) - (SHOWN_PLACES[before.unit] ?? 0))
  const middle = (least + most) / 2
  const roundings = Array.from({ length: MOST_DIGITS }, (_, at) => Number(middle.toPrecision(at + 1)))
  const slack = (most > least ? most - least : Math.abs(middle) / 5) / 4
  return roundings.find((rounded) => Math.abs(rounded - middle) <= slack) ?? middle
}
