import type { Column, Value } from '#shared/model/game/inputs'
import { unlessRefused, type Problem } from '#shared/model/problem'
import { dataAt } from '../text/data-value'
import { readDocument } from '../text/read-document'
import {
  asPercentage,
  dependsOnMark,
  markShownBy,
  parseNumber,
  sharedNotation,
  type WrittenNumber,
} from '../text/written-numbers'
import { parseBoolean, parseYesNo, quote, type DecimalMark } from '../text/written-scalars'
import { isBlank, type Grid, type SheetCell } from './cell'
import { notBoolean, STAND_IN, typeOfColumn } from './column-values'
import { firstMeasure, measureOf, oddityOf } from './odd-cells'

/** A column as a script sees it. */
export interface ScriptColumn {
  shape: Omit<Column, 'name'>
  /** A cell with a problem keeps its text. */
  values: Value[]
  problems: Problem[]
  /** What may well be meant, and may well be a slip. */
  doubt?: Problem
}

/** What people put among numbers where none applies. */
const NOT_APPLICABLE = /^([-–—]+|n\/a)$/i
/** 1O, 1.2.3, an accountant's (3) or 3-, and what programs write for no number. */
const BROKEN_NUMBER = /^([+-]?\d[\d.,Ol%]*-?|\([\d.,]+\)|-?\.?(inf|Infinity|nan))$/
const WRITTEN_LIST = /^(\[.*\]|\{.*:.*\}|\{\s*\})$/s
const DICE = /^\d*d\d+/i

/** `shown` is the decimal mark that the column is seen to use, or else its table. `usual` goes by the kind of file. */
export interface DecimalMarks {
  shown?: DecimalMark
  usual: DecimalMark
}

export function marksOf({ rows, decimalMark, sheet }: Grid): DecimalMarks[] {
  const texts = (rows[0] ?? []).map((_, at) => rows.map((row) => row[at]!.text))
  const ofTable = sheet && markShownBy(texts.flat())
  // A workbook's numbers always have a point, whatever its texts have.
  const isWorkbook = sheet && rows.every((row) => row.every(({ span }) => !span))
  return texts.map((column) => ({
    shown: isWorkbook ? '.' : (markShownBy(column) ?? ofTable),
    usual: decimalMark,
  }))
}

/** `subject` starts a sentence about one of the cells. */
export function scriptColumn(
  cells: readonly SheetCell[],
  subject: string,
  marks: DecimalMarks,
): ScriptColumn {
  const column = plainColumn(withWrittenLists(cells), subject, marks)
  return {
    ...column,
    problems: [...cells.flatMap((cell) => oddityOf(cell, subject) ?? []), ...column.problems],
  }
}

function plainColumn(cells: readonly SheetCell[], subject: string, marks: DecimalMarks): ScriptColumn {
  const filled = cells.filter(({ text, data }) => data ?? (text !== '' && !NOT_APPLICABLE.test(text)))
  if (filled.some(({ data }) => data)) return dataColumn(cells, marks)
  if (filled.length > 0 && filled.every(({ text }) => truthOf(text) !== undefined))
    return {
      shape: { type: 'boolean' },
      values: cells.map(({ text }) => truthOf(text) ?? false),
      problems: [],
    }

  const measure = firstMeasure(filled, subject)
  const numbers = filled.filter((cell) => numberIn(cell, marks))
  const type = filled.length === 0 ? 'integer' : typeOfColumn(filled)
  if (type === 'integer' || (measure && numbers.some(({ isQuoted }) => !isQuoted)))
    return numberColumn(cells, subject, marks)
  if (type === 'name') {
    const doubt = measure && { ...measure, hint: `So the column holds names. ${measure.hint!}` }
    return {
      shape: { type },
      values: cells.map(({ text, oddity }) => (oddity?.kind === 'error' ? oddity.error : text)),
      problems: [],
      doubt,
    }
  }
  const problems = filled
    .filter((cell) => truthOf(cell.text) === undefined && !oddityOf(cell, subject))
    .map((cell) => notBoolean(cell, subject))
  return { shape: { type: 'data' }, values: cells.map((cell) => looseValue(cell, marks) ?? false), problems }
}

/** A word among the numbers, such as a cost of X, makes a mixed column. */
function numberColumn(cells: readonly SheetCell[], subject: string, marks: DecimalMarks): ScriptColumn {
  const numbers = cells.map((cell) => numberIn(cell, marks))
  const others = cells.filter((cell, at) => !numbers[at] && !isBlank(cell) && !NOT_APPLICABLE.test(cell.text))
  const words = others.filter((cell) => !oddityOf(cell, subject))
  const problems = [
    ...words.flatMap((cell) => measureOf(cell, subject) ?? brokenNumber(cell, subject) ?? []),
    ...(marks.shown || marks.usual === '.' ? [] : cells.flatMap((cell) => pointInDoubt(cell, subject) ?? [])),
  ]
  const word = words.find(({ text }) => !DICE.test(text))
  const texts = new Set(others)
  return {
    shape:
      others.length > 0
        ? { type: 'data' }
        : { type: 'number', ...sharedNotation(numbers.filter((each) => each !== undefined)) },
    values: cells.map((cell, at) => numbers[at]?.value ?? (texts.has(cell) ? cell.text || '#VALUE!' : 0)),
    problems,
    doubt: word && {
      code: 'name-among-numbers',
      message: `${subject} is the name ${quote(word.text)}, in a column of numbers.`,
      hint: 'The script must test for it before it calculates with the column.',
      ...word.place,
    },
  }
}

/** A slip of the finger, or a number that is still to be decided. */
function brokenNumber({ text, place }: SheetCell, subject: string): Problem | undefined {
  if (!STAND_IN.test(text) && !BROKEN_NUMBER.test(text)) return undefined
  return { code: 'not-a-number', message: `${subject} must be a number, not ${quote(text)}.`, ...place }
}

/** Semicolons suggest that 1.250 is over a thousand, but do not prove it. */
function pointInDoubt({ text, place }: SheetCell, subject: string): Problem | undefined {
  if (!text.includes('.') || !dependsOnMark(text)) return undefined
  return {
    code: 'ambiguous-number',
    message: `${subject} is written ${text}, which could mean decimals or thousands.`,
    hint: `Write ${text.replace('.', '')} or ${text.replace('.', ',')}.`,
    ...place,
  }
}

/** An empty cell among lists is an empty list, and among records an empty record. */
function dataColumn(cells: readonly SheetCell[], marks: DecimalMarks): ScriptColumn {
  const values = cells.map((cell) => looseValue(cell, marks))
  const given = values.filter((value) => value !== undefined)
  const nothing = given.some((value) => typeof value !== 'object') ? 0 : given.every(Array.isArray) ? [] : {}
  return { shape: { type: 'data' }, values: values.map((value) => value ?? nothing), problems: [] }
}

function looseValue(cell: SheetCell, marks: DecimalMarks): Value | undefined {
  if (cell.data) return cell.data()
  return cell.text === '' ? undefined : (numberIn(cell, marks)?.value ?? parseBoolean(cell.text) ?? cell.text)
}

function numberIn({ text, isPercent }: SheetCell, { shown, usual }: DecimalMarks): WrittenNumber | undefined {
  const number = parseNumber(text, shown ?? usual)
  return number && isPercent ? asPercentage(number) : number
}

function truthOf(text: string): boolean | undefined {
  return parseBoolean(text) ?? parseYesNo(text)
}

/** In a spreadsheet, a column of nothing but `[1, 2]` or `{ fire: 2 }` holds lists or records. */
function withWrittenLists(cells: readonly SheetCell[]): readonly SheetCell[] {
  if (!cells.every(({ text, isQuoted }) => text === '' || (!isQuoted && WRITTEN_LIST.test(text))))
    return cells
  const withData = (cell: SheetCell): SheetCell => {
    if (cell.text === '') return cell
    const value = dataAt(readDocument('cell.yaml', cell.text), [])
    return { ...cell, data: () => value }
  }
  return unlessRefused(() => cells.map(withData)) ?? cells
}
