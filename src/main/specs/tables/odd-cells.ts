import type { Problem } from '#shared/model/problem'
import { looksNumeric, quote } from '../text/written-scalars'
import type { SheetCell } from './cell'

const SPREADSHEET_ERROR = /^(#(DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)|Err:\d{3})$/
const TIME = /^\d+:[0-5]\d(:[0-5]\d)?([.,]\d+)?$/
/** A number between a sign of money and a unit of one word. */
const MEASURE = /^([$€£¥×x]?)\s*([+−-]?[\d.,]*\d)\s*([\p{L}$€£¥×°][\p{L}/.]{0,11})?$/u

/** Why a cell is no plain value, if a spreadsheet made it so. `subject` starts the sentence. */
export function oddityOf({ text, oddity, place }: SheetCell, subject: string): Problem | undefined {
  const problem = (code: string, what: string, hint: string): Problem => ({
    code,
    message: `${subject} ${what}.`,
    hint,
    ...place,
  })
  if (oddity?.kind === 'error' || SPREADSHEET_ERROR.test(text)) {
    const error = oddity?.kind === 'error' ? oddity.error : text
    return problem('error-cell', `holds the spreadsheet error ${error}`, 'Mend its formula, or type a value.')
  }
  if (oddity?.kind === 'merged')
    return problem(
      'merged-cell',
      `is part of the merged cell ${oddity.range}`,
      'Unmerge it, and give each cell its own value.',
    )
  if (oddity?.kind === 'uncalculated')
    return problem(
      'uncalculated-formula',
      'is a formula that was never calculated',
      'Open the workbook in a spreadsheet program, and save it again.',
    )
  if (oddity?.kind === 'time')
    return problem(
      'time-cell',
      `is the time ${text}, not a number`,
      'Write a plain number of seconds or minutes, and format the cell as a number.',
    )
  return undefined
}

/** For `1 AP`, `$5` or `0:30`: a number that is written with more than its digits. */
export function measureOf({ text, place }: SheetCell, subject: string): Problem | undefined {
  if (TIME.test(text)) {
    const hint = 'Write a plain number of seconds or minutes.'
    return { code: 'time-cell', message: `${subject} is the time ${text}, not a number.`, hint, ...place }
  }
  const [, sign = '', digits = '', unit = ''] = MEASURE.exec(text) ?? []
  if (sign + unit === '' || !looksNumeric(digits) || /^(st|nd|rd|th)$/.test(unit)) return undefined
  // The letters O and l pass for digits.
  if (/^[Ol]+$/.test(unit) && text === digits + unit) return undefined
  return {
    code: 'number-with-unit',
    message: `${subject} is ${quote(text)}, a number with the unit ${quote(sign + unit)}.`,
    hint: `Write ${digits} alone. The unit can go in the header, in brackets.`,
    ...place,
  }
}

/** Names that were surely meant as numbers: each has a unit or is a number, and the units are few. */
export function firstMeasure(cells: readonly SheetCell[], subject: string): Problem | undefined {
  const names = cells.filter(({ text }) => text !== '' && !looksNumeric(text))
  if (!names.every((cell) => measureOf(cell, subject))) return undefined
  const units = new Set(names.map(({ text }) => text.replace(/[^\p{L}]/gu, '').toLowerCase()))
  const hasNumbers = cells.some(({ text }) => looksNumeric(text))
  return names[0] && (units.size === 1 || hasNumbers) ? measureOf(names[0], subject) : undefined
}
