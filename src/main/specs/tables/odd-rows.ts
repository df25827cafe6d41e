import { ProblemError, type Problem } from '#shared/model/problem'
import { parseNumber } from '../text/written-numbers'
import { looksNumeric, quote, type DecimalMark } from '../text/written-scalars'
import { filled, isValue, type SheetCell } from './cell'
import { ID_COLUMN, looseName } from './column-names'
import { STAND_IN } from './column-values'

const TOTAL = /^((grand )?totals?|sum|合计|总计)[:：]?$/i
const SUMMARY = /^((grand )?totals?|sum|average|avg|mean|median|合计|总计|平均)[:：]?$/i
const UNIT = /^([([]\D*[)\]]|%|int(eger)?|float|number|s|ms|sec(ond)?s?|points?|pts)$/i
/** Exporters for game engines put a row of types and a row of comments under the names. */
const MOST_LABEL_ROWS = 3
/** A total is often shown with fewer decimals than it has. */
const TOTAL_SLACK = 1e-3

/** A row of units or types under the header would otherwise join the game as one more card. */
export function refuseUnitsRow(header: readonly SheetCell[], rows: readonly SheetCell[][]): void {
  const count = rows.findIndex((row) => row.some(isValue))
  if (count < 1 || count > MOST_LABEL_ROWS) return
  const first = rows[0]!
  const labels = first.filter(({ text, oddity }, at) => {
    if (looseName(header[at]!.text) === ID_COLUMN) return false
    const below = filled(rows.slice(count).map((row) => row[at]!))
    return (
      text !== '' &&
      !oddity &&
      !/^\d/.test(text) &&
      !STAND_IN.test(text) &&
      below.length >= count &&
      below.every((cell) => looksNumeric(cell.text))
    )
  })
  // One word over numbers may be a card that costs X.
  if (
    !labels[0] ||
    (labels.length === 1 && first[0]!.text !== '' && labels[0] !== first[0] && !UNIT.test(labels[0].text))
  )
    return
  throw new ProblemError({
    code: 'units-row',
    message: `This row holds units or labels, such as ${quote(labels[0].text)}, where the rows below hold numbers.`,
    hint: 'Remove the row. A unit can go in the header, in brackets, as in "Cost (AP)".',
    ...labels[0].place,
  })
}

/** So would a spreadsheet's row of totals. */
export function refuseTotals(rows: readonly SheetCell[][], mark: DecimalMark): void {
  const last = rows.at(-1)!
  const label = last.find(({ text }) => TOTAL.test(text))
  const numberIn = ({ text }: SheetCell): number => parseNumber(text, mark)?.value ?? 0
  const addsUp = (cell: SheetCell, at: number): boolean => {
    const sum = rows.slice(0, -1).reduce((total, row) => total + numberIn(row[at]!), 0)
    return (
      sum !== 0 && Math.abs(numberIn(cell) - sum) <= (Number.isInteger(sum) ? 0 : Math.abs(sum) * TOTAL_SLACK)
    )
  }
  if (!label || !last.some(addsUp)) return
  throw new ProblemError({
    code: 'totals-row',
    message: 'This row adds up the others, and would be read as one more of them.',
    hint: 'Remove it, or rename it if it is a row like the rest.',
    ...label.place,
  })
}

/** The first row that looks like a heading or a summary, but cannot be proved one. */
export function doubtfulRow(rows: readonly SheetCell[][]): Problem | undefined {
  const doubt = ({ text, place }: SheetCell, kind: string, hint: string): Problem => ({
    code: 'doubtful-row',
    message: `${quote(text)} looks like ${kind}, but is read as a row like the rest.`,
    hint,
    ...place,
  })
  const heading = rows.find(
    (row) => row.length > 2 && filled(row).length === 1 && row[0]!.text !== '' && !isValue(row[0]!),
  )
  if (heading) return doubt(heading[0]!, 'a heading', 'To leave it out, start it with # and a space.')
  const [label] = filled(rows.at(-1)!)
  return label && rows.length > 2 && SUMMARY.test(label.text)
    ? doubt(label, 'a summary', 'Remove it if it is one.')
    : undefined
}
