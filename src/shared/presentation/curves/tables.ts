import { isWeighed, type Estimate, type ReadingEstimate } from '#shared/model/estimate'
import type { ReadingInfo, ReadingTable, ScanResult } from '#shared/model/game/result'
import { atValue } from '#shared/model/game/swept'
import { formatQuantity, type Unit } from '#shared/model/quantity'
import { isUncertain } from '../charts/quantities'
import {
  fileTable,
  integerCell,
  numeric,
  quantityCell,
  tabulate,
  textual,
  type Cell,
  type DataTable,
  type Field,
} from '../data-table'
import { formatChance, intervalName } from '../exact/wording'
import { rankedGroups } from '../game/ranking'
import { sweptCell, sweptColumn } from '../game/swept'
import { GLOSSARY } from '../glossary'
import { stem } from './charts'

export const intervalCell = (estimate: Estimate, unit: Unit): Cell =>
  isUncertain(estimate) ? formatQuantity({ ...estimate, unit }, { show: 'interval' }) : null

export const INTERVAL = numeric('interval', '95% interval', GLOSSARY.interval)
export const BOUNDS = numeric('interval', 'Bounds', GLOSSARY.bounds)

interface Row {
  estimate: Estimate
  unit: Unit
}

/** Figures that are all exact need no such column. */
function intervalField(rows: readonly Row[]): Field<Row> | false {
  if (!rows.some(({ estimate }) => isWeighed(estimate)))
    return [INTERVAL, ({ estimate, unit }) => intervalCell(estimate, unit)]
  const isUnbounded = ({ value, low }: Estimate): boolean => value !== null && low === null
  return (
    rows.some(({ estimate }) => isUncertain(estimate) || isUnbounded(estimate)) && [
      BOUNDS,
      ({ estimate, unit }) => (isUnbounded(estimate) ? 'unknown' : intervalCell(estimate, unit)),
    ]
  )
}

const PLAYS: Field<Row> = [
  numeric('plays', 'Plays', GLOSSARY.plays),
  ({ estimate: { plays, share } }) =>
    share === undefined ? integerCell(plays) : { value: share, text: formatChance(share) },
]

/** The indexes of the first and last rows, and of those that differ from a neighbour. Every option has its row. */
export function changingRows({ values, isChoice, readingInfo, estimates }: ReadingTable): number[] {
  const changes = (at: number): boolean =>
    readingInfo.some(({ name }) => estimates[name]![at]!.value !== estimates[name]![at - 1]?.value)
  return [...values.keys()].filter(
    (at) => isChoice || at === values.length - 1 || changes(at) || changes(at + 1),
  )
}

export function readingsTable(table: ReadingTable, rows = [...table.values.keys()]): DataTable {
  const { values, readingInfo, estimates, isChoice } = table
  const all = Object.values(estimates).flat()
  const hasRanges = isChoice && (!all.some(isWeighed) || all.some(isUncertain))
  const whole = hasRanges ? `Readings, with ${intervalName(all, true)}` : 'Readings'
  return tabulate('estimates', rows.length < values.length ? 'Readings, where they change' : whole, rows, [
    [sweptColumn(table), (at) => sweptCell(table, values[at]!)],
    ...readingInfo.map(({ name, formula, unit }): Field<number> => [
      numeric(name, name, formula ?? undefined),
      (at) => quantityCell({ ...estimates[name]![at]!, unit }, isChoice && { show: 'both' }),
    ]),
  ])
}

/** The readings of a single point, one to a row. */
export function pointTable(table: ReadingTable | ScanResult): DataTable {
  const found = table.readingInfo.map((info) => ({ ...info, estimate: table.estimates[info.name]![0]! }))
  const isPartial =
    'seedCount' in table &&
    found.some(({ estimate: { plays, share = 1 } }) => plays < table.seedCount || share < 1)
  return tabulate('estimates', 'Readings', found, [
    [textual('reading', 'Reading'), ({ name }) => name],
    [textual('formula', 'Formula'), ({ formula }) => formula],
    [numeric('value', 'Value'), ({ estimate, unit }) => quantityCell({ ...estimate, unit })],
    intervalField(found),
    isPartial && PLAYS,
  ])
}

/** The names of a reading with `by`, ranked, at one swept value. */
export function groupTable(table: ReadingTable, { name, unit, by }: ReadingInfo, index: number): DataTable {
  const groups = rankedGroups(table.estimates[name]![index]!).map((group) => ({ ...group, unit }))
  return tabulate(stem('groups', name), `${name} by ${by!}${atValue(table, index)}`, groups, [
    [textual(by!, by!), (group) => group.name],
    [numeric(name, name), ({ estimate }) => quantityCell({ ...estimate, unit })],
    intervalField(groups),
    PLAYS,
  ])
}

/** Every reading by the integer method. */
export function integersFile(table: ReadingTable): DataTable {
  const names = table.readingInfo.map(({ name }) => name)
  const rows = table.values.map((value, at) => [
    sweptCell(table, value),
    ...names.map((name) => table.readings[name]![at]!),
  ])
  return fileTable('readings', [sweptColumn(table).key, ...names], rows)
}

export const ESTIMATE_KEYS = ['reading', 'group', 'unit', 'estimate', 'low', 'high', 'plays']

/** Under `ESTIMATE_KEYS`: a row for the reading, then one for each of its groups. */
export function estimateRows({ name, unit }: ReadingInfo, whole: ReadingEstimate): Cell[][] {
  const parts: [group: string | null, Estimate][] = [[null, whole], ...Object.entries(whole.groups ?? {})]
  return parts.map(([group, { value, low, high, plays }]) => [name, group, unit, value, low, high, plays])
}

export function estimatesFile(table: ReadingTable): DataTable {
  const rows = table.values.flatMap((value, at) =>
    table.readingInfo
      .flatMap((info) => estimateRows(info, table.estimates[info.name]![at]!))
      .map((row) => [sweptCell(table, value), ...row]),
  )
  return fileTable('estimates', [sweptColumn(table).key, ...ESTIMATE_KEYS], rows)
}
