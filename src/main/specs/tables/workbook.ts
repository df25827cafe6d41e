import readWorkbook from 'read-excel-file/universal'
import { suggestName } from '#shared/model/nearest-name'
import { ProblemError } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { listOf } from '#shared/model/words'
import { LIMITS } from '../limits'
import { quote } from '../text/written-scalars'
import type { SheetCell, Sheet } from './cell'
import { looseName } from './column-names'
import { tooManyCells } from './grid'
import { boundedWorkbook } from './workbook-bounds'
import { traitsIn } from './cell-traits'

/** The sheet that the spec asks for by name, or else one that would be a fair guess. */
export interface SheetChoice {
  named?: string
  likely?: string
}

interface Worksheet {
  sheet: string
  data: unknown[][]
}

/** Excel keeps 15 digits, and a formula's rounding error lies beyond them. */
const EXCEL_DIGITS = 15
const SECONDS_A_DAY = 86_400

/** A cell's line is its row, and its column counts from A. */
export async function readSheet(workbook: SpecFile, choice: SheetChoice): Promise<Sheet> {
  const file = workbook.path
  const { data, sheetTraits } = await chosenSheet(workbook, choice)
  const width = data[0]?.length ?? 0
  const filledLines = data.flatMap((row, at) => (row.some((value) => value !== null) ? at + 1 : []))
  if (filledLines.length * width > LIMITS.tableCells) throw tooManyCells({ file })
  // The reader gives errors as empty cells. Of rows that hold nothing else, the first few will do for a message.
  const lines = new Set(filledLines)
  for (const line of sheetTraits.keys())
    if (lines.size < filledLines.length + LIMITS.problems) lines.add(line)
  const cellAt = (line: number, column: number): SheetCell => {
    const { days, ...traits } = sheetTraits.get(line)?.get(column) ?? {}
    const value = data[line - 1]?.[column - 1]
    const text = days !== undefined && value instanceof Date ? clockText(days) : textOf(value)
    return { text, place: { file, line, column }, ...traits }
  }
  const rows = [...lines]
    .sort((a, b) => a - b)
    .map((line) => Array.from({ length: width }, (_, at) => cellAt(line, at + 1)))
  return { file, rows, decimalMark: '.' }
}

async function chosenSheet(
  workbook: SpecFile,
  choice: SheetChoice,
): Promise<Worksheet & { sheetTraits: ReturnType<typeof traitsIn> }> {
  try {
    const { xml, archive } = boundedWorkbook(workbook)
    const chosen = choose(workbook.path, await readWorkbook(archive), choice)
    return { ...chosen, sheetTraits: traitsIn(xml, chosen.sheet) }
  } catch (error) {
    if (error instanceof ProblemError) throw error
    throw new ProblemError({
      code: 'bad-workbook',
      message: `"${workbook.path}" cannot be read as an Excel workbook.`,
      hint: 'Save it again as .xlsx without a password, or as CSV.',
      file: workbook.path,
    })
  }
}

function choose(file: string, sheets: Worksheet[], { named, likely }: SheetChoice): Worksheet {
  const names = sheets.map(({ sheet }) => sheet)
  const wanted = named ?? likely
  const match =
    sheets.find(({ sheet }) => sheet === wanted) ??
    sheets.find(({ sheet }) => looseName(sheet) === looseName(wanted ?? ''))
  if (match) return match
  if (named !== undefined) {
    throw new ProblemError({
      code: 'unknown-sheet',
      message: `"${file}" has no sheet ${quote(named)}.`,
      hint: suggestName(named, names),
      file,
    })
  }
  const used = sheets.filter(({ data }) => data.length > 0)
  const tables = used.filter(({ data }) => data.length > 1 && data[0]!.length > 1)
  const [only = { sheet: '', data: [] }, ...others] = tables.length > 0 ? tables : used
  if (others.length === 0) return only
  throw new ProblemError({
    code: 'several-sheets',
    message: `"${file}" has tables on several sheets: ${listOf(
      [only, ...others].map(({ sheet }) => quote(sheet)),
      8,
    )}.`,
    hint:
      likely === undefined
        ? 'Save the one to read as a file of its own.'
        : `Name one in the spec, as in ${file}#${only.sheet}.`,
    file,
  })
}

function textOf(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString().split('T')[0]!
  if (typeof value === 'number')
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(EXCEL_DIGITS)))
  return typeof value === 'string' || typeof value === 'boolean' ? String(value).normalize() : ''
}

/** 0:30 or 1:05:30, in hours first, as a spreadsheet understands what is typed. */
function clockText(days: number): string {
  const seconds = Math.round(Math.abs(days) * SECONDS_A_DAY * 1000) / 1000
  const rest = Number((seconds % 60).toFixed(3))
  const padded = (part: number): string => (part < 10 ? `0${part}` : String(part))
  return `${Math.floor(seconds / 3600)}:${padded(Math.floor(seconds / 60) % 60)}${rest > 0 ? `:${padded(rest)}` : ''}`
}
