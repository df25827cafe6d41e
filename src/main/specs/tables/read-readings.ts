import { movePoint } from '#shared/model/decimal'
import { noteOf, type Finding } from '#shared/model/finding'
import { knobText } from '#shared/model/game/knobs'
import { ProblemError, throwIfAny, type Problem } from '#shared/model/problem'
import type { ReadingsSpec } from '../../engine/game/spec'
import { LIMITS } from '../limits'
import { stemOf } from '../paths'
import type { RecordingTexts } from '../spec-texts'
import { asPercentage, parseNumber } from '../text/written-numbers'
import { parseInteger, quote, type DecimalMark } from '../text/written-scalars'
import { ProblemList } from '../validation/problem-list'
import { columnsOf, filled, type SheetCell, type WrittenColumn } from './cell'
import { columnValues, repeats, subjectOf, typeOfColumn } from './column-values'
import { readGrid } from './read-grid'

const SHAPE = 'In a table of readings, the first column is the swept value and each other column a reading.'

/** Headers that name a rate. */
const RATE =
  /^(win|won|loss|lost|success|survival)$|(win|loss|clear|success|survival)[ _-]?rate|%|percent|pct|chance|胜率/i

/** A table with no rules: readings that were measured elsewhere. */
export async function readReadings(
  texts: RecordingTexts,
  entry: string,
): Promise<{ spec: ReadingsSpec; notes: Finding[] }> {
  const grid = await readGrid(texts, entry)
  const { header, decimalMark, sheet } = grid
  throwIfAny(sheet!.strays.slice(0, LIMITS.problems))
  const [swept, ...others] = columnsOf(grid) as [WrittenColumn, ...WrittenColumn[]]
  const measured = others.filter((column) => !isRemarks(column))
  checkShape(swept, measured)

  const problems = new ProblemList()
  const titles = header.map(({ text }) => text)
  problems.add(repeats(header, titles, ({ text }) => `The column ${quote(text)}`))
  const integers = ({ title, cells }: WrittenColumn): number[] =>
    problems.from(() => columnValues(cells, 'integer', subjectOf(title.text), decimalMark).map(Number)) ?? []
  const param = swept.title.text
  const values = integers(swept)
  if (values.length > 0)
    problems.add(repeats(swept.cells, values, ({ text }) => `The row for ${param} ${text}`))
  const order = [...values.keys()].sort((a, b) => values[a]! - values[b]!)
  const sorted = (column: readonly number[]): number[] => order.map((row) => column[row]!)
  const readings = measured.map((column) => {
    const unit = wrongUnit(column, decimalMark)
    problems.add(unit ?? [])
    return { name: column.title.text, values: unit ? [] : sorted(integers(column)) }
  })
  problems.throwIfAny()

  const spec: ReadingsSpec = {
    kind: 'readings',
    name: stemOf(entry),
    param,
    values: sorted(values),
    readings,
  }
  const doubts = measured.flatMap(({ title }, at) => percentagesInDoubt(title, readings[at]!.values))
  return { spec, notes: [...others.filter(isRemarks).map(skippedColumn), ...doubts] }
}

/** Percentages, or shares of 1, in place of thousandths. */
function wrongUnit({ title, cells }: WrittenColumn, mark: DecimalMark): Problem | undefined {
  const numbers = filled(cells).flatMap((cell) => {
    const number = parseNumber(cell.text, mark)
    return number ? { cell, ...(cell.isPercent ? asPercentage(number) : number) } : []
  })
  const odd = numbers.find(
    ({ cell, value, percent }) =>
      parseInteger(cell.text, mark) === undefined && (percent ?? !Number.isInteger(value)),
  )
  const areWithin = (most: number): boolean => numbers.every(({ value }) => value >= 0 && value <= most)
  const isShare = odd?.percent ?? areWithin(1)
  if (!odd || !(isShare || (RATE.test(title.text) && areWithin(100)))) return undefined
  const written = knobText(odd.value, odd)
  return {
    code: 'not-an-integer',
    message: `${quote(title.text)} ${odd.percent ? 'holds' : 'seems to hold'} ${odd.percent || !isShare ? 'percentages' : 'shares of 1'}, such as ${written}, but rates are read in whole thousandths.`,
    hint: `Write ${Math.round(movePoint(odd.value, isShare ? 3 : 1))} for ${written}, and so on down the column.`,
    ...odd.cell.place,
  }
}

/** A rate may truly stay under 10%, so this is only a warning. */
function percentagesInDoubt({ text, place }: SheetCell, values: readonly number[]): Finding[] {
  const most = values.reduce((a, b) => Math.max(a, b), 0)
  if (!RATE.test(text) || most === 0 || most > 100 || values.some((value) => value < 0)) return []
  const message = `${quote(text)} never passes 100, so it may hold percentages. Rates are read in thousandths: its ${most} is ${most / 10}%.`
  return [
    noteOf({
      code: 'looks-like-percentages',
      message,
      hint: 'If they are percentages, multiply them by 10.',
      ...place,
    }),
  ]
}

function isRemarks({ cells }: WrittenColumn): boolean {
  return typeOfColumn(cells) === 'name' && cells.every(({ text }) => !/^\P{L}*\p{N}/u.test(text))
}

function checkShape({ title, cells }: WrittenColumn, measured: readonly WrittenColumn[]): void {
  const refusal = (message: string, hint: string): ProblemError =>
    new ProblemError({ code: 'not-readings', message, hint: `${SHAPE} ${hint}`, ...title.place })
  if (typeOfColumn(cells) !== 'integer') {
    throw refusal(
      `The first column, ${quote(title.text)}, does not hold numbers.`,
      "If this is one of a game's tables, open the spec that names it.",
    )
  }
  if (measured.length === 0)
    throw refusal('This table has only one column of numbers.', 'Add at least one reading.')
}

function skippedColumn({ title: { text, place } }: WrittenColumn): Finding {
  const message = `The column ${quote(text)} holds no numbers, so it is not among the readings.`
  return noteOf({ code: 'skipped-column', message, ...place })
}
