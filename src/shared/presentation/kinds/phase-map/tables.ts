import type { Scalar } from '#shared/model/game/inputs'
import { knobText, notationIn } from '#shared/model/game/knobs'
import { sweptText } from '#shared/model/game/swept'
import { mappedReading, type MapRow } from '#shared/model/kinds/phase-map/types'
import { formatQuantity } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { ESTIMATE_KEYS, estimateRows } from '../../curves/tables'
import {
  fileTable,
  numeric,
  quantityCell,
  tabulate,
  textual,
  type Cell,
  type DataTable,
  type Field,
} from '../../data-table'
import { formatCrossings } from '../../game/change-format'
import { knobCell } from '../../game/swept'

/** One line for each row of the map. */
export function boundaryTable({ settings, result }: Measured<'phase-map'>): DataTable {
  const { param, by, reading, threshold } = settings
  const { unit } = mappedReading(result, reading)
  const readingAt = (key: string, index: number): Field<MapRow> => [
    numeric(key, `${reading} at ${sweptText(result, result.values.at(index)!)}`),
    ({ estimates }) => quantityCell({ ...estimates[reading]!.at(index)!, unit }),
  ]
  const crossingsCell = ({ crossings }: MapRow): Cell => ({
    value: crossings[0]?.to ?? null,
    text: formatCrossings(crossings, notationIn(result, param)),
  })
  const held = { key: by.param, label: by.param, numeric: !('options' in by) }
  return tabulate('boundary', 'Boundary', result.rows, [
    [held, ({ value }) => knobCell(value, notationIn(result, by.param))],
    [numeric('crossings', `Passes ${formatQuantity({ value: threshold, unit })} at ${param}`), crossingsCell],
    readingAt('first', 0),
    readingAt('last', -1),
  ])
}

/** For a choice across: a line for each of its options, and a column for each row of the map. */
export function cellsTable({ settings, result }: Measured<'phase-map'>): DataTable {
  const { param, by, reading } = settings
  const unit = result.matchups ? 'permille' : mappedReading(result, reading).unit
  const columns = result.rows.map(({ value, estimates }): Field<Scalar> => {
    const label = knobText(value, notationIn(result, by.param))
    return [numeric(label, label), (_, at) => quantityCell({ ...estimates[reading]![at]!, unit })]
  })
  return tabulate('matrix', `${reading}, with ${param} down and ${by.param} across`, result.values, [
    [textual(param, param), (value) => sweptText(result, value)],
    ...columns,
  ])
}

export function mapFiles({ settings, result }: Measured<'phase-map'>): DataTable[] {
  const { param, by, reading } = settings
  const { values, readingInfo, rows } = result
  const names = readingInfo.map(({ name }) => name)
  const cells = rows.flatMap((row) =>
    values.map((swept, at) => ({ row, at, place: [knobCell(row.value), knobCell(swept)] })),
  )
  const boundaries = rows.map(({ value, crossings, readings }) => [
    knobCell(value),
    crossings[0]?.to ?? null,
    readings[reading]![0]!,
    readings[reading]!.at(-1)!,
  ])
  return [
    fileTable(
      'map',
      [by.param, param, ...names],
      cells.map(({ row, at, place }) => [...place, ...names.map((name) => row.readings[name]![at]!)]),
    ),
    ...(result.isChoice ? [] : [fileTable('boundary', [by.param, 'crossings', 'first', 'last'], boundaries)]),
    fileTable(
      'estimates',
      [by.param, param, ...ESTIMATE_KEYS],
      cells.flatMap(({ row, at, place }) =>
        readingInfo
          .flatMap((info) => estimateRows(info, row.estimates[info.name]![at]!))
          .map((each) => [...place, ...each]),
      ),
    ),
  ]
}
