import type { ValueOdds } from '#shared/model/game/exact'
import type { ScanResult } from '#shared/model/game/result'
import { atValue } from '#shared/model/game/swept'
import { formatInteger } from '#shared/model/words'
import { stem } from '../curves/charts'
import { fileTable, numeric, tabulate, type DataTable, type Field } from '../data-table'
import { sweptCell, sweptColumn } from '../game/swept'
import type { Presentation } from '../presentation'
import { leewayNote, likeliestRows, ODDS_VIEWS, rowName, type OddsView } from './odds'
import { formatChance } from './wording'

/** What the terminal gets. The report has the rest. */
const BRIEF = { tables: 4, rows: 40 }
const MOST_TABLES_REPORTED = 20

const VIEWS = Object.keys(ODDS_VIEWS) as OddsView[]
const KEYS = { exactly: 'exactly', atLeast: 'at_least', atMost: 'at_most' }

/** Exactly, at least and at most for each value of each output, at one swept value. */
export function oddsTables(result: ScanResult, index: number, mostRows = Infinity): DataTable[] {
  return Object.entries(result.exact?.odds ?? {}).flatMap(([output, along]) => {
    const odds = along[index]
    return odds ? oddsTable(odds, output, atValue(result, index), mostRows) : []
  })
}

function oddsTable(odds: ValueOdds, output: string, where: string, mostRows: number): DataTable {
  const rows = likeliestRows(odds, mostRows)
  const part =
    rows.length < odds.values.length
      ? `, the likeliest ${rows.length} of ${formatInteger(odds.values.length)} rows`
      : ''
  const title = [`Odds of ${output}${where}${part}`, leewayNote(odds)].filter(Boolean).join('. ')
  return tabulate(stem('odds', output), title, rows, [
    [numeric('value', output), (row) => ({ value: odds.values[row]!, text: rowName(odds, row) })],
    ...VIEWS.map((view): Field<number> => [
      numeric(KEYS[view], ODDS_VIEWS[view]),
      (row) => ({ value: odds[view][row]!, text: formatChance(odds[view][row]!) }),
    ]),
  ])
}

/** Nothing unless the run is exact. */
export function presentOdds(
  result: ScanResult,
  index: number,
): Required<Pick<Presentation, 'tables' | 'appendix' | 'fullTables'>> {
  const tables = oddsTables(result, index, BRIEF.rows).slice(0, BRIEF.tables)
  const whole = oddsTables(result, index).slice(0, MOST_TABLES_REPORTED)
  const appendix = whole.filter(({ rows }, at) => rows.length !== tables[at]?.rows.length)
  return { tables, appendix, fullTables: result.exact ? [...whole, oddsFile(result)] : [] }
}

/** Every output at every swept value. */
function oddsFile(result: ScanResult): DataTable {
  const rows = result.values.flatMap((swept, index) =>
    Object.entries(result.exact!.odds).flatMap(([output, along]) => {
      const odds = along[index]
      if (!odds) return []
      return odds.values.map((value, row) => [
        sweptCell(result, swept),
        output,
        value,
        odds.lastValues?.[row] ?? value,
        ...VIEWS.map((view) => odds[view][row]!),
        odds.leeway,
      ])
    }),
  )
  const keys = [sweptColumn(result).key, 'output', 'value', 'last_value', ...Object.values(KEYS), 'leeway']
  return fileTable('odds', keys, rows)
}
