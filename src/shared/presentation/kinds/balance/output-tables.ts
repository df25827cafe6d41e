import type { Distribution, ScanResult } from '#shared/model/game/result'
import { atValue } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import { INTERVAL, intervalCell } from '../../curves/tables'
import { integerCell, numeric, textual, type Cell, type DataTable } from '../../data-table'
import { sweptCell, sweptColumn } from '../../game/swept'
import { formatAmount, formatShare } from './output-charts'

const PERCENTILES = { min: 'Least', p5: '5%', p25: '25%', p50: 'Median', p75: '75%', p95: '95%', max: 'Most' }

/** Of one swept value, or of them all with the value in a column before the others. */
function byValue(
  result: ScanResult,
  index: number | undefined,
  table: Omit<DataTable, 'rows'>,
  rowsAt: (index: number) => Cell[][],
): DataTable {
  if (index !== undefined)
    return { ...table, title: table.title + atValue(result, index), rows: rowsAt(index) }
  return {
    ...table,
    columns: [sweptColumn(result), ...table.columns],
    rows: result.values.flatMap((value, at) => rowsAt(at).map((row) => [sweptCell(result, value), ...row])),
  }
}

function distributionTable(result: ScanResult, index?: number): DataTable {
  const keys = Object.keys(PERCENTILES) as (keyof typeof PERCENTILES)[]
  const helpOf = (key: keyof typeof PERCENTILES): string | undefined =>
    ['min', 'p50', 'max'].includes(key) ? undefined : `${PERCENTILES[key]} of plays come to this or less.`
  const columns = [
    textual('output', 'Output'),
    numeric('mean_milli', 'Mean'),
    ...keys.map((key) => numeric(key, PERCENTILES[key], helpOf(key))),
  ]
  return byValue(result, index, { name: 'distributions', title: 'Distributions', columns }, (at) =>
    Object.entries(result.distributions).map(([output, all]) => {
      const found = all[at]
      if (!found) return [output, ...columns.slice(1).map(() => null)]
      const amounts = keys.map((key) => ({ value: found[key], text: formatAmount(found[key]) }))
      return [output, meanCell(found), ...amounts]
    }),
  )
}

function meanCell({ mean, meanMilli }: Distribution): Cell {
  return {
    value: Number.isSafeInteger(Number(meanMilli)) ? Number(meanMilli) : meanMilli,
    text: formatAmount(mean),
  }
}

/** How often each boolean output is true, and each name is given. */
function outcomeTable(result: ScanResult, index?: number): DataTable {
  const columns = [
    textual('output', 'Output'),
    textual('outcome', 'Outcome'),
    numeric('plays', 'Plays'),
    numeric('share_permille', 'Share'),
    INTERVAL,
  ]
  return byValue(result, index, { name: 'outcomes', title: 'Outcomes', columns }, (at) => [
    ...Object.entries(result.rates).map(([output, { permille, estimates }]) => [
      output,
      'true',
      integerCell(Number(result.totals[output]![at])),
      { value: permille[at]!, text: formatQuantity({ ...estimates[at]!, unit: 'permille' }) },
      intervalCell(estimates[at]!, 'permille'),
    ]),
    ...Object.entries(result.shares).flatMap(([output, all]) =>
      all[at]!.map(({ name, count, permille }) => [
        output,
        name,
        integerCell(count),
        { value: permille, text: formatShare(count, result.seedCount) },
        null,
      ]),
    ),
  ])
}

/** Those that the game's outputs give rows for: at one swept value, or else at every one. */
export function outputTables(result: ScanResult, index?: number): DataTable[] {
  return [outcomeTable(result, index), distributionTable(result, index)].filter(({ rows }) => rows.length > 0)
}
