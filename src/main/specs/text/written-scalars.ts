import type { Problem } from '#shared/model/problem'
import { cutShort, formatInteger } from '#shared/model/words'

/** Why a value cannot be used. The caller knows where it stands. */
export type Complaint = Pick<Problem, 'code' | 'message' | 'hint'>

/** Spreadsheets that separate cells with semicolons write their decimals with a comma. */
export type DecimalMark = '.' | ','

const LONGEST_NUMBER = 60
const LONGEST_QUOTE = 40
/** How Excel shows a long number, and saves it to CSV: with only its first digits, as in 1.23457E+11. */
const ROUNDED = /[.,]\d{4,5}E\+(1[1-9]|[2-9]\d)$/

/** Each captures the whole part, the decimals and the exponent. */
const FORMS = [
  /^(\d+)(?:[.,](\d*))?(?:e([+-]?\d{1,3}))?$/i,
  /^()\.(\d+)$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d*))?$/,
  /^([1-9]\d{0,2}(?:[ '’_]\d{3})+)(?:[.,](\d*))?$/,
]

/** The digits of a written number. */
interface NumberParts {
  isNegative: boolean
  whole: string
  decimals: string
  exponent: number
}

/** One group of three digits, which could be decimals. */
const ONE_GROUP = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/

type IntegerOrFlaw = number | 'ambiguous' | 'fraction' | 'rounded' | 'too-large' | 'no-number'

/** A whole number as people write it: 12, +12, 12.0, 1,000, 1 000, 1e3, or with full-width digits. */
export function parseInteger(text: string, mark: DecimalMark = '.'): number | undefined {
  const reading = read(text, mark)
  return typeof reading === 'number' ? reading : undefined
}

export function parseBoolean(text: string): boolean | undefined {
  return /^\s*(true|false)\s*$/i.test(text) ? /true/i.test(text) : undefined
}

export function parseYesNo(text: string): boolean | undefined {
  return /^(yes|no)$/i.test(text) ? /yes/i.test(text) : undefined
}

/** True of fractions and percentages too: whatever was surely meant as a number. */
export function looksNumeric(text: string): boolean {
  return read(text.replace(/\s?[%％]$/, ''), '.') !== 'no-number'
}

/** For text that `parseInteger` refused. `subject` starts the sentence. */
export function whyNotInteger(subject: string, text: string, mark: DecimalMark = '.'): Complaint {
  const message = `${subject} must be a whole number, not ${looksNumeric(text) ? text : quote(text)}.`
  switch (read(text, mark)) {
    case 'ambiguous':
      return {
        code: 'ambiguous-number',
        message: `${subject} is written ${text}, which could mean decimals or thousands.`,
        hint: `Write it with digits alone, as in ${text.replace(/[.,]/, '')}.`,
      }
    case 'fraction':
      return {
        code: 'not-an-integer',
        message,
        hint: 'Use a smaller unit, such as hundredths or thousandths: 0.25 is 25 in 100.',
      }
    case 'rounded':
      return {
        code: 'ambiguous-number',
        message: `${subject} is written ${text}, which is how a spreadsheet rounds a long number.`,
        hint: 'Write out all its digits.',
      }
    case 'too-large':
      return {
        code: 'number-too-large',
        message: `${subject} is too large to be exact: the limit is ${formatInteger(Number.MAX_SAFE_INTEGER)}.`,
      }
    default: {
      const hint = text.endsWith('%') ? 'Leave out the % sign: 25% is 25 in 100, or 250 in 1000.' : undefined
      return { code: 'not-an-integer', message, hint }
    }
  }
}

/** A user's text inside a message, on one line and of bounded length. */
export function quote(text: string): string {
  return `"${cutShort(text, LONGEST_QUOTE).replace(/\s+/g, ' ')}"`
}

/** `mark` only decides whether 1,250 and 1.250 have decimals. */
export function numberParts(text: string, mark: DecimalMark): NumberParts | undefined {
  if (text.length > LONGEST_NUMBER) return undefined
  const signed = plainCharacters(text).trim()
  const written = signed.replace(/^[+-]/, '')
  const isGrouped = (ONE_GROUP.exec(written)?.[1] ?? mark) !== mark
  const match = FORMS.slice(isGrouped ? 1 : 0)
    .find((form) => form.test(written))
    ?.exec(written)
  if (!match) return undefined
  const [, whole = '', decimals = '', exponent = '0'] = match
  return {
    isNegative: signed.startsWith('-'),
    whole: whole.replace(/\D/g, ''),
    decimals,
    exponent: Number(exponent),
  }
}

function read(text: string, mark: DecimalMark): IntegerOrFlaw {
  const parts = numberParts(text, mark)
  if (!parts) return 'no-number'
  const separator = ONE_GROUP.exec(plainCharacters(text).trim())?.[1]
  if (separator === '.' || separator === mark) return 'ambiguous'
  const { isNegative, whole, decimals, exponent } = parts
  if (ROUNDED.test(text.trim()) && /[1-9]/.test(decimals)) return 'rounded'
  const digits = whole + decimals
  const point = Math.max(0, whole.length + exponent)
  if (/[1-9]/.test(digits.slice(point))) return 'fraction'
  const size = Number(digits.slice(0, point).padEnd(point, '0'))
  if (!Number.isSafeInteger(size)) return 'too-large'
  return isNegative ? 0 - size : size
}

/** Not all of NFKC, which would turn 10² into 102. */
function plainCharacters(text: string): string {
  return text.replace(/[！-～\u00a0\u2009\u202f]/g, (wide) => wide.normalize('NFKC')).replace(/^\s*[−–]/, '-')
}
