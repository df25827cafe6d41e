import { own } from '#shared/model/records'
import { LIMITS } from '../../limits'
import { NAME, syntaxError, type Cursor } from './cursor'
import type { BinaryOperator, Code, Formula, FormulaOf } from './tree'

const SPELLINGS: Record<string, BinaryOperator> = {
  '&&': 'and',
  '||': 'or',
  '^': 'xor',
  is: '==',
  eq: '==',
  neq: '!=',
  lt: '<',
  lte: '<=',
  gt: '>',
  gte: '>=',
}

/** From the loosest to the tightest. Unlike in most languages, `and` binds no tighter than `or`. */
const LEVELS: BinaryOperator[][] = [
  ['and', 'or', 'xor'],
  ['==', '!='],
  ['<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
]

const SIGN = /&&|\|\||[=!<>]=|>(?!>)|\/(?!\/)|[-+*%^<]/y
const NUMBER = /\d+(\.\d+)?/y
const TEXT = /"([^"\\]|\\["\\])*"/y
const MOST_OPERATORS = 500

export function readCode(cursor: Cursor): Code {
  cursor.skipSpace()
  const from = cursor.at
  const formula = new FormulaReader(cursor).read(0)
  return { formula, written: cursor.text.slice(from, cursor.at).trimEnd() }
}

export function readVariable(cursor: Cursor): FormulaOf<'variable'> {
  cursor.skipSpace()
  const { site } = cursor
  cursor.expect('$', 'a variable', 'The name of a variable begins with "$".')
  const name = cursor.take(NAME)
  if (name === undefined) throw cursor.missing('the name of a variable')
  return { kind: 'variable', name: `$${name}`, site }
}

/** Passes over a word if it comes next, and is not just the start of a longer one. */
export function takeWord(cursor: Cursor, word: string): boolean {
  const from = cursor.at
  if (cursor.next(NAME) === word) return true
  cursor.at = from
  return false
}

class FormulaReader {
  private depth = 0
  private operators = 0

  constructor(private readonly cursor: Cursor) {}

  read(level: number): Formula {
    if (level === LEVELS.length) return this.operand()
    let left = this.read(level + 1)
    for (let operator; (operator = this.operatorAmong(LEVELS[level]!));)
      left = { kind: 'binary', operator, left, right: this.read(level + 1), site: left.site }
    return left
  }

  private operatorAmong(operators: readonly BinaryOperator[]): BinaryOperator | undefined {
    const { cursor } = this
    const from = cursor.at
    const written = cursor.next(SIGN) ?? cursor.take(NAME) ?? ''
    const operator = operators.find((each) => each === (own(SPELLINGS, written) ?? written))
    if (!operator) cursor.at = from
    else if (++this.operators > MOST_OPERATORS)
      throw syntaxError(cursor.site, `This expression has more than ${MOST_OPERATORS} operators.`)
    return operator
  }

  private operand(): Formula {
    if (++this.depth > LIMITS.nesting)
      throw syntaxError(this.cursor.site, `This expression is nested more than ${LIMITS.nesting} deep.`)
    const formula = this.signed()
    this.depth--
    return formula
  }

  private signed(): Formula {
    const { cursor } = this
    cursor.skipSpace()
    const { site } = cursor
    if (cursor.take('-')) return { kind: 'negative', operand: this.operand(), site }
    if (cursor.take('!') ?? takeWord(cursor, 'not')) return { kind: 'not', operand: this.operand(), site }
    if (!cursor.take('(')) return this.value()
    const operand = this.read(0)
    cursor.expect(')', '")"')
    return { kind: 'brackets', operand, site }
  }

  private value(): Formula {
    const { cursor } = this
    const { site, at } = cursor
    if (cursor.text[at] === '$') return readVariable(cursor)
    const number = cursor.take(NUMBER)
    if (number) return { kind: 'literal', value: Math.fround(Number(number)), site }
    const text = cursor.take(TEXT)
    // Yarn Spinner takes off the quotes and nothing else, so a backslash stays.
    if (text) return { kind: 'literal', value: text.slice(1, -1).replace(/"$/, ''), site }
    if (cursor.text[at] === '"')
      throw syntaxError(site, 'This text has no closing quote, or a stray backslash.')
    const name = cursor.take(NAME)
    if (name === 'true' || name === 'false') return { kind: 'literal', value: name === 'true', site }
    if (cursor.next('.'))
      return { kind: 'case', enum: name, name: cursor.expect(NAME, 'a case of an enum'), site }
    if (name === undefined) throw cursor.missing('a value')
    if (cursor.next('(')) return { kind: 'call', name, args: this.arguments(), site }
    cursor.at = at
    throw cursor.missing('a value', `Write $${name} for a variable, or "${name}" with its quotes for a text.`)
  }

  private arguments(): Formula[] {
    const args: Formula[] = []
    if (this.cursor.next(')')) return args
    do args.push(this.read(0))
    while (this.cursor.next(','))
    this.cursor.expect(')', '")"')
    return args
  }
}
