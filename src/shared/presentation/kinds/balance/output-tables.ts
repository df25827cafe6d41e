import { movePoint } from '#shared/model/decimal'
import type { Estimate } from '#shared/model/estimate'
import { isWhole, type ExactOdds } from '#shared/model/game/exact'
import type { Distribution, ScanResult } from '#shared/model/game/result'
import { atValue } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import { BOUNDS, INTERVAL, intervalCell } from '../../curves/tables'
import { integerCell, numeric, quantityCell, textual, type Cell, type DataTable } from '../../data-table'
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
  const isPartial = result.exact?.coverage.some(({ unweighed }) => unweighed > 0)
  const title = isPartial ? 'Distributions of the outcomes weighed' : 'Distributions'
  return byValue(result, index, { name: 'distributions', title, columns }, (at) =>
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

/** The same from exact odds. */
function chanceTable(result: ScanResult, { coverage }: ExactOdds, index?: number): DataTable {
  const isBounded = !coverage.every(isWhole)
  const columns = [
    textual('output', 'Output'),
    textual('outcome', 'Outcome'),
    numeric('share_permille', 'Chance'),
    ...(isBounded ? [BOUNDS] : []),
  ]
  const cellsOf = (estimate: Estimate): Cell[] => [
    quantityCell({ ...estimate, unit: 'permille' }),
    ...(isBounded ? [intervalCell(estimate, 'permille')] : []),
  ]
  return byValue(result, index, { name: 'outcomes', title: 'Outcomes', columns }, (at) => [
    ...Object.entries(result.rates).map(([output, { estimates }]) => [
      output,
      'true',
      ...cellsOf(estimates[at]!),
    ]),
    ...Object.entries(result.shares).flatMap(([output, all]) =>
      all[at]!.map(({ name, count }) => {
        const { covered, unweighed } = coverage[at]!
        const [value, low, high] = [count / covered, count, count + unweighed].map((share) =>
          movePoint(share, 3),
        )
        return [output, name, ...cellsOf({ value: value!, low: low!, high: high!, plays: 0 })]
      }),
    ),
  ])
}

/** Those that the game's outputs give rows for: at one swept value, or else at every one. */
export function outputTables(result: ScanResult, index?: number): DataTable[] {
  const outcomes = result.exact ? chanceTable(result, result.exact, index) : outcomeTable(result, index)
  return [outcomes, distributionTable(result, index)].filter(({ rows }) => rows.length > 0)
}
