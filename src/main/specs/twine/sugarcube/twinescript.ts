import { parse, type AnyNode, type Expression, type Identifier } from 'acorn'
import { Unreadable } from '../scanner'

const OPERATORS = new Map([
  ['to', '='],
  ['eq', '=='],
  ['neq', '!='],
  ['is', '==='],
  ['isnot', '!=='],
  ['gt', '>'],
  ['gte', '>='],
  ['lt', '<'],
  ['lte', '<='],
  ['and', '&&'],
  ['or', '||'],
  ['not', '!'],
  ['def', '"undefined" !== typeof'],
  ['ndef', '"undefined" === typeof'],
])

const LONGEST_MALFORMED = 2000
const IS_NOT = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\bis\s+not\b/g
const TEXT_OR_WORD = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|\.[\w$]+|[\p{L}\p{N}_$]+/gu

/** Thrown for code that is no JavaScript, and that SugarCube thus refuses too. */
export class Malformed extends Unreadable {}

/** SugarCube's expressions are JavaScript with some operators spelt as words. Before 2.37, "is not" was one. */
export function toJavaScript(code: string, joinsIsNot = true): string {
  const joined = joinsIsNot
    ? code.replace(IS_NOT, (match) => (match.startsWith('is') ? 'isnot' : match))
    : code
  return joined.replace(TEXT_OR_WORD, (word) => OPERATORS.get(word) ?? word)
}

/** The expressions in a piece of code, or undefined if it has statements of other kinds. It is only parsed. */
export function parseExpressions(javaScript: string): Expression[] | undefined {
  const isObject = javaScript.trimStart().startsWith('{')
  try {
    const { body } = parse(isObject ? `(${javaScript})` : javaScript, { ecmaVersion: 'latest' })
    const statements = body.filter(({ type }) => type !== 'EmptyStatement')
    if (!statements.every((statement) => statement.type === 'ExpressionStatement')) return undefined
    return statements.map(({ expression }) => expression)
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error
    // SugarCube also respells what is inside a template, and its parser goes deeper.
    const isSure =
      error instanceof SyntaxError && !javaScript.includes('`') && javaScript.length < LONGEST_MALFORMED
    throw new (isSure ? Malformed : Unreadable)('it is not a valid expression')
  }
}

/** `State.variables.gold` as that text. Undefined for anything but a short run of names. */
export function dottedName(node: AnyNode, longest = 3): string | undefined {
  if (node.type === 'Identifier') return node.name
  if (node.type !== 'MemberExpression' || node.computed || longest === 1) return undefined
  const owner = dottedName(node.object, longest - 1)
  return owner && `${owner}.${(node.property as Identifier).name}`
}
