import type { Scalar, ScalarType } from '#shared/model/game/inputs'
import { knobText } from '#shared/model/game/knobs'
import type { Problem } from '#shared/model/problem'
import {
  looksNumeric,
  parseBoolean,
  parseInteger,
  quote,
  whyNotInteger,
  type DecimalMark,
} from '../text/written-scalars'
import { ProblemList } from '../validation/problem-list'
import { isBlank, type SheetCell } from './cell'
import { measureOf, oddityOf } from './odd-cells'

/** What people and spreadsheets put where a value is missing. */
export const STAND_IN = /^([-–—?]+|n\/?a|nan|null|tbd|#[a-z/0]+[!?]?)$/i

/**
 * The type that most of the cells have. Names must outnumber the rest, so that a slip among
 * numbers is reported and does not turn them all into names.
 */
export function typeOfColumn(cells: readonly SheetCell[]): ScalarType {
  const numbers = cells.filter(({ text }) => looksNumeric(text))
  const booleans = cells.filter(({ text }) => parseBoolean(text) !== undefined)
  const valueCount = numbers.length + booleans.length
  const nameCount = cells.filter(({ text }) => text !== '' && !STAND_IN.test(text)).length - valueCount
  const areQuoted = nameCount > 0 && [...numbers, ...booleans].every(({ isQuoted }) => isQuoted)
  if (valueCount === 0 || nameCount > valueCount || areQuoted) return 'name'
  return booleans.length > numbers.length ? 'boolean' : 'integer'
}

export function subjectOf(column: string): string {
  return `This cell of ${quote(column)}`
}

/** `subject` starts a sentence about one of the cells. */
export function columnValues(
  cells: readonly SheetCell[],
  type: ScalarType,
  subject: string,
  mark: DecimalMark = '.',
): Scalar[] {
  const { values, problems } = readCells(cells, type, subject, mark)
  refuseCells(problems)
  return values
}

/** The first few, from the top down. */
export function refuseCells(problems: readonly Problem[]): void {
  const list = new ProblemList()
  list.add(problems)
  list.throwIfAny()
}

/** With a `filler`, an empty cell is no problem. */
export function readCells(
  cells: readonly SheetCell[],
  type: ScalarType,
  subject: string,
  mark: DecimalMark,
  filler?: Scalar,
): { values: Scalar[]; problems: Problem[] } {
  const problems: Problem[] = []
  const values = cells.map((cell) => {
    const { text } = cell
    if (filler !== undefined && isBlank(cell)) return filler
    const value =
      type === 'integer' ? parseInteger(text, mark) : type === 'boolean' ? parseBoolean(text) : text
    if (value === undefined || value === '')
      problems.push(oddityOf(cell, subject) ?? badCell(cell, type, subject, mark))
    return value ?? text
  })
  return { values, problems }
}

function badCell(cell: SheetCell, type: ScalarType, subject: string, mark: DecimalMark): Problem {
  const { text, place } = cell
  if (cell.data)
    return { code: 'bad-value', message: `${subject} must be one value, not a list or a record.`, ...place }
  if (text === '') {
    const nothing = { integer: '0', boolean: 'false', name: '"none"' }[type]
    return {
      code: 'empty-cell',
      message: `${subject} is empty.`,
      hint: `Fill it in, with ${nothing} if it does not apply.`,
      ...place,
    }
  }
  if (type === 'integer') {
    const shown = cell.isPercent ? knobText(Number(text), { percent: true }) : text
    // The code is the same for all that is no integer, whatever the cause.
    return { ...whyNotInteger(subject, shown, mark), ...place, ...wordsOf(measureOf(cell, subject)) }
  }
  return notBoolean(cell, subject)
}

export function notBoolean({ text, place }: SheetCell, subject: string): Problem {
  return { code: 'bad-value', message: `${subject} must be true or false, not ${quote(text)}.`, ...place }
}

function wordsOf(problem: Problem | undefined): Partial<Problem> | undefined {
  return problem && { message: problem.message, hint: problem.hint }
}

/** Each cell whose value an earlier one already has. `describe` starts the sentence. */
export function repeats(
  cells: readonly SheetCell[],
  values: readonly Scalar[],
  describe: (cell: SheetCell) => string,
): Problem[] {
  const firsts = new Map<Scalar, SheetCell>()
  return cells.flatMap((cell, at) => {
    const first = firsts.get(values[at]!)
    if (!first) {
      firsts.set(values[at]!, cell)
      return []
    }
    const where =
      first.place.line === cell.place.line ? ' on this line' : `: here and on line ${first.place.line!}`
    const message = `${describe(cell)} is given twice${where}.`
    return { code: 'duplicate-key', message, hint: 'Remove or change one of the two.', ...cell.place }
  })
}
