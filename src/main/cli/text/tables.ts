import { count, cutShort } from '#shared/model/words'
import { textOf, type DataTable } from '#shared/presentation/data-table'
import type { MainTable, Presentation } from '#shared/presentation/presentation'
import type { Abridgement } from './abridgement'
import { plain, widthOf } from './terminal'

type Grid = Pick<DataTable, 'columns' | 'rows'>

const MOST_ROWS = 20
/** A table that is only a little longer is not worth a gap. */
const MOST_ROWS_WHOLE = 26
const WIDEST = 120
/** On each side of a key row. */
const NEIGHBOURS = 3
/** A table that is too wide has its texts cut down to this before it loses a column. */
const SHORTEST_TEXT = 32
const GAP = '  '

/** The main table, or with --verbose all of them. */
export function formatTables({ tables, mainTable }: Presentation, abridgement: Abridgement): string[] {
  const filled = tables.filter(({ rows }) => rows.length > 0)
  if (abridgement.isVerbose) return filled.map((table) => `${plain(table.title)}\n${formatTable(table)}`)
  const shown = mainTable?.rows.length ? [mainTable] : []
  abridgement.leaveOut(filled.length - shown.length, 'table')
  return shown.map((table) => formatExcerpt(table, abridgement))
}

/** Whole, and without a title. */
export function formatTable(table: Grid): string {
  return layOut(table, textsOf(table))
}

function formatExcerpt(table: MainTable, abridgement: Abridgement): string {
  const { title, columns, rows } = table
  const kept = rows.length <= MOST_ROWS_WHOLE ? rows : someOf(table)
  abridgement.leaveOut(rows.length - kept.length, 'row')
  const part = kept.length < rows.length ? ` (${kept.length} of ${count(rows.length, 'row')})` : ''
  const lines = narrowed(table, textsOf({ columns, rows: kept }), abridgement)
  return `${plain(title)}${part}\n${layOut(table, lines)}`
}

function someOf({ rows, keyRows }: MainTable): DataTable['rows'] {
  return keyRows ? spreadOver(rows.length, keyRows).map((at) => rows[at]!) : rows.slice(0, MOST_ROWS)
}

/** Indexes in order: of the key rows and their neighbours, and of others at even steps from first to last. */
function spreadOver(length: number, keyRows: readonly number[]): number[] {
  const all = Array.from({ length }, (_, at) => at)
  const isNear = (at: number): boolean => keyRows.some((key) => Math.abs(at - key) <= NEIGHBOURS)
  const near = all.filter(isNear).slice(0, MOST_ROWS / 2)
  const others = all.filter((at) => !near.includes(at))
  const room = MOST_ROWS - near.length
  const spread = all
    .slice(0, room)
    .map((step) => others[Math.round((step * (others.length - 1)) / (room - 1))]!)
  return [...near, ...spread].sort((a, b) => a - b)
}

/** The headings, and then the rows. */
function textsOf({ columns, rows }: Grid): string[][] {
  return [columns.map(({ label }) => label), ...rows.map((row) => row.map(textOf))].map((line) =>
    line.map((cell) => plain(cell).replaceAll('\n', ' ')),
  )
}

function widthsOf(lines: readonly string[][]): number[] {
  return lines[0]!.map((_, at) => lines.reduce((most, line) => Math.max(most, widthOf(line[at]!)), 0))
}

/** Cuts the longest texts, and then drops the last columns, until a line fits. Figures are never cut. */
function narrowed({ columns }: Grid, lines: string[][], abridgement: Abridgement): string[][] {
  const fits = (widths: number[]): boolean =>
    widths.reduce((sum, width) => sum + GAP.length + width) <= WIDEST
  const cutTo = (most: number): string[][] =>
    lines.map((line) => line.map((cell, at) => (columns[at]!.numeric ? cell : cutShort(cell, most))))

  let longest = WIDEST
  while (longest > SHORTEST_TEXT && !fits(widthsOf(cutTo(longest)))) longest--
  const cut = cutTo(longest)
  const widths = widthsOf(cut)
  while (widths.length > 2 && !fits(widths)) widths.pop()

  const kept = cut.map((line) => line.slice(0, widths.length))
  const shortened = kept.flatMap((line, row) => line.filter((cell, at) => cell !== lines[row]![at]))
  abridgement.leaveOut(columns.length - widths.length, 'column')
  abridgement.leaveOut(shortened.length, 'long text')
  return kept
}

function layOut({ columns }: Grid, lines: readonly string[][]): string {
  const widths = widthsOf(lines)
  const pad = (cell: string, at: number): string => {
    const room = ' '.repeat(widths[at]! - widthOf(cell))
    return columns[at]!.numeric ? room + cell : cell + room
  }
  const [heading, ...body] = lines.map((line) => line.map(pad).join(GAP).trimEnd())
  return [heading, widths.map((width) => '─'.repeat(width)).join(GAP), ...body].join('\n')
}
