import { noteOf } from '#shared/model/finding'
import { ProblemError, type Place, type Problem } from '#shared/model/problem'
import { formatInteger } from '#shared/model/words'
import { LIMITS } from '../limits'
import type { Insertion } from '../text/key-insertion'
import { quote } from '../text/written-scalars'
import { ProblemList } from '../validation/problem-list'
import { filled, isValue, type Grid, type Sheet, type SheetCell } from './cell'
import { oddityOf } from './odd-cells'
import { doubtfulRow, refuseTotals, refuseUnitsRow } from './odd-rows'

/** Finds the table in a sheet: below any title, without empty rows and columns or # comments. */
export function gridOf({ file, rows: allRows, decimalMark, separator }: Sheet): Grid {
  const rows = allRows.filter((row) => filled(row).length > 0 && !isComment(row))
  if (rows.length === 0) throw new ProblemError({ code: 'empty-table', message: `"${file}" is empty.`, file })
  const [names, ...below] = rows.slice(headerIndex(rows)) as [SheetCell[], ...SheetCell[][]]
  const header = filled(names)
  const lost = lostRow(allRows, names)
  if (lost && below.length === 0) throw new ProblemError(lost)
  checkHeader(header, below.length)
  const strays = straysIn(below, names)
  if (header.length * below.length > LIMITS.tableCells) throw tooManyCells(header[0]!.place)

  const named = names.flatMap(({ text }, at) => (text === '' ? [] : [at]))
  const cellIn = (row: SheetCell[], at: number): SheetCell => {
    const { place, span } = row.at(-1)!
    const insertion = (): Insertion => ({
      at: span![1],
      before: separator!.repeat(at - row.length + 1),
      after: '',
    })
    return row[at] ?? { text: '', place, ...(span && { insertion }) }
  }
  const body = below.map((row) => named.map((at) => cellIn(row, at))).filter((row) => filled(row).length > 0)
  checkHeader(header, body.length)
  refuseUnitsRow(header, body)
  refuseTotals(body, decimalMark)
  const warnings = [lost, doubtfulRow(body)].flatMap((problem) => (problem ? noteOf(problem) : []))
  return { header, rows: body, decimalMark, sheet: { separator, strays, warnings } }
}

/** A row that is longer than the header has had a cell cut in two, and the header of a merged cell is in doubt. */
function straysIn(rows: readonly SheetCell[][], names: readonly SheetCell[]): Problem[] {
  const refused = new ProblemList()
  const strays = rows.flatMap((row) => {
    const at = row.findLastIndex(({ text }, column) => text !== '' && !names[column]?.text)
    if (at < 0) return []
    const stray = {
      code: 'unnamed-column',
      message: `${quote(row[at]!.text)} stands in a column that has no name in the header.`,
      hint: 'Name the column or clear it. A cell that holds a comma, such as "1,000", needs quotes.',
      ...row[at]!.place,
    }
    const fault = row.length > names.length ? stray : oddityOf(names[at]!, 'The name of this column')
    if (fault) refused.add(fault)
    return stray
  })
  refused.throwIfAny()
  return strays
}

/** A row of nothing but errors and formulas that were never calculated looks empty. */
function lostRow(rows: readonly SheetCell[][], names: SheetCell[]): Problem | undefined {
  const cell = rows
    .slice(rows.indexOf(names))
    .filter((row) => filled(row).length === 0)
    .flat()
    .find(({ oddity }) => oddity && oddity.kind !== 'merged')
  return cell && oddityOf(cell, 'This row has no values, so it is left out. One of its cells')
}

/** The larger wins a tie. */
export function commonestWidth(widths: readonly number[]): number {
  const counts = new Map<number, number>()
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1)
  return [...counts].sort(([a, countA], [b, countB]) => countB - countA || b - a)[0]?.[0] ?? 0
}

export function tooManyCells(place: Place): ProblemError {
  const message = `This table has more than ${formatInteger(LIMITS.tableCells)} cells.`
  return new ProblemError({ code: 'too-large', message, ...place })
}

/** Titles are narrower than the table. */
function headerIndex(rows: readonly SheetCell[][]): number {
  const widths = rows.map((row) => filled(row).length)
  const width = commonestWidth(widths.some((each) => each > 1) ? widths.filter((each) => each > 1) : widths)
  const first = widths.findIndex((each) => each >= width)
  const [above, next] = [rows[first - 1], rows[first + 1]]
  // Over a sparse table, a title or a row of groups may be as wide as most rows.
  const isTitle =
    next &&
    !next.some(isValue) &&
    !rows[first]!.some(isValue) &&
    next.some(({ text }, at) => text !== '' && !rows[first]![at]?.text) &&
    widths[first + 1]! > widths[first]!
  if (isTitle && rows[first + 2]?.some(isValue)) return first + 1
  if (!above) return first
  // The header is narrower too if one of its names is missing.
  const lacksOneName =
    width > 2 &&
    widths[first - 1] === width - 1 &&
    above[rows[first]!.findLastIndex(({ text }) => text !== '')]?.text
  return lacksOneName || rows[first]!.some(isValue) ? first - 1 : first
}

function checkHeader(header: readonly SheetCell[], rowCount: number): void {
  const value = header.find(isValue)
  if (value) {
    throw new ProblemError({
      code: 'no-header',
      message: `The table must start with the names of its columns, but ${quote(value.text)} is a value.`,
      hint: 'Add a row of names above the values.',
      ...value.place,
    })
  }
  if (rowCount > 0) return
  throw new ProblemError({
    code: 'empty-table',
    message: 'The table has a header but no rows.',
    ...header[0]!.place,
  })
}

/** "# " and not just "#", which starts ids, colours and the header of a column of row numbers. A pasted table may bring its fence. */
function isComment(row: readonly SheetCell[]): boolean {
  return /^(# |```)/.test(row[0]!.text) && filled(row).length === 1
}
