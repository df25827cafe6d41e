import { groupsOf } from '#shared/model/collections'
import type { Estimate } from '#shared/model/estimate'
import { knobText, notationIn } from '#shared/model/game/knobs'
import { sweptText } from '#shared/model/game/swept'
import { mappedReading, type MapRow } from '#shared/model/kinds/phase-map/types'
import { formatQuantity } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { listOf } from '#shared/model/words'
import { clearlyDiffer, isFlat } from '../../game/ranking'
import { subjectOf } from '../../game/wording'

/** With more options than this, only those at the two ends are told. */
export const MOST_OPTIONS_TOLD = 4
const MOST_NAMED_TOGETHER = 2

/** For a number across and a choice down: where each option tips, or else where it stays. */
export function optionRowsSentence({ settings, result }: Measured<'phase-map'>): string {
  const { param, by, reading, threshold } = settings
  const { noun, verb } = subjectOf(reading)
  const { unit } = mappedReading(result, reading)
  const show = (estimate: Estimate): string =>
    formatQuantity({ ...estimate, unit }, { apartFrom: [threshold] })
  const curveOf = ({ estimates }: MapRow): Estimate[] => rising(estimates[reading]!)
  const told = <Item>(items: Item[], size: (item: Item) => number): Item[] => {
    const sorted = items.toSorted((a, b) => size(a) - size(b))
    return items.length > MOST_OPTIONS_TOLD ? [sorted[0]!, sorted.at(-1)!] : items
  }
  let isNamed = false
  const when = (rows: MapRow[]): string => {
    if (rows.length === result.rows.length && rows.length > 1) return `for every ${by.param} on the map`
    const names = rows.map(({ value }) => knobText(value, notationIn(result, by.param)))
    const subject = isNamed ? 'it' : by.param
    isNamed = true
    return `when ${subject} is ${listOf(names, MOST_NAMED_TOGETHER, 'or')}`
  }

  // A row that only wavers about the threshold tips nowhere.
  const tipping = result.rows.filter((row) => row.crossings.length > 0 && clearlyDiffer(curveOf(row)))
  const tipOf = ({ crossings }: MapRow): number => crossings[0]!.to
  const tips = told(groupsOf(tipping, tipOf), ([row]) => tipOf(row)).map(
    (rows, at) => `at ${at === 0 ? `${param} ` : ''}${sweptText(result, tipOf(rows[0]))} ${when(rows)}`,
  )
  const levelOf = (row: MapRow): string => {
    const [least, most] = [show(curveOf(row)[0]!), show(curveOf(row).at(-1)!)]
    return least === most ? `at ${least}` : `between ${least} and ${most}`
  }
  const staying = result.rows.filter((row) => !tipping.includes(row) && curveOf(row).length > 0)
  const levels = told(groupsOf(staying, levelOf), ([row]) => curveOf(row)[0]!.value!).map(
    (rows) => `${levelOf(rows[0])} ${when(rows)}`,
  )
  const clauses = [
    tips.length > 0 && `${verb('tip')} past ${formatQuantity({ value: threshold, unit })} ${listOf(tips)}`,
    levels.length > 0 && `${verb('stay')} ${listOf(levels)}`,
  ].filter(Boolean)
  return `${noun} ${clauses.join(', and ') || `${verb('have')} no value anywhere on the map`}.`
}

/** For a choice across, which has no order and so no boundary: the highest cell and the lowest. */
export function optionColumnsSentence({ settings, result }: Measured<'phase-map'>): string {
  const { param, by, reading } = settings
  const { noun, verb } = subjectOf(reading)
  const { unit } = mappedReading(result, reading)
  const cells = rising(
    result.rows.flatMap(({ value: row, estimates }) =>
      estimates[reading]!.map((estimate, at) => ({
        ...estimate,
        where: `${param} ${sweptText(result, result.values[at]!)} and ${by.param} ${knobText(row, notationIn(result, by.param))}`,
      })),
    ),
  )
  if (cells.length === 0) return `${noun} ${verb('have')} no value anywhere on the map.`
  const [lowest, highest] = [cells[0]!, cells.at(-1)!]
  const [least, most] = [lowest, highest].map((cell) => formatQuantity({ ...cell, unit })) as [string, string]
  if (isFlat(cells)) return `${noun} ${verb('stay')} at ${least} across the map.`
  return clearlyDiffer(cells)
    ? `${noun} ${verb('run')} from ${least} with ${lowest.where} to ${most} with ${highest.where}.`
    : `${noun} ${verb('show')} no clear difference across the map: ${least} to ${most} is within noise.`
}

/** Those that have a value. */
function rising<Item extends Estimate>(estimates: readonly Item[]): Item[] {
  return estimates.filter(({ value }) => value !== null).sort((a, b) => a.value! - b.value!)
}
