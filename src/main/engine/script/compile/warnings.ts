import type { AnyNode, AssignmentExpression, BinaryExpression, Identifier, Node } from 'acorn'
import { full } from 'acorn-walk'
import type { Finding } from '#shared/model/finding'
import type { Inputs, Value } from '#shared/model/game/inputs'
import { diceStreamFinding, looksLikeDice } from '../../game/dice-streams'
import type { StrayField } from '../compiled'
import { isSlipFor } from '../misspellings'
import { DRAW_NAMES } from '../names'
import type { ParsedScript } from './parse'

/** What lists, texts, maps, matches and errors have without anyone declaring it. */
const STANDARD_FIELDS = [
  'length',
  'size',
  'name',
  'message',
  'cause',
  'index',
  'input',
  'groups',
  'value',
  'done',
]

/** Streams that were meant as dice notation, as in `roll(4, 6, "kh3")`. */
export function diceStreams({ program, source }: ParsedScript, builtins: ReadonlySet<Node>): Finding[] {
  const findings: Finding[] = []
  full(program, (node) => {
    if (node.type !== 'CallExpression' || !builtins.has(node.callee)) return
    const { name } = node.callee as Identifier
    const last = node.arguments.at(-1)
    const isNotation = name === 'roll' && node.arguments.length === 1
    if (isNotation || !DRAW_NAMES.some((draw) => draw === name) || last?.type !== 'Literal') return
    if (typeof last.value === 'string' && looksLikeDice(last.value))
      findings.push(diceStreamFinding(last.value, source.placeAt(last.start)))
  })
  return findings
}

const BITWISE = ['&', '|', '<<', '>>', '>>>', '&=', '|=', '<<=', '>>=', '>>>=']

/** `1.15 ^ level` is a power in a spreadsheet. A script that has other bit operations knows what it is here. */
export function caretsForPowers({ program, source }: ParsedScript): Finding[] {
  const operations: (BinaryExpression | AssignmentExpression)[] = []
  full(program, (node) => {
    if (node.type === 'BinaryExpression' || node.type === 'AssignmentExpression') operations.push(node)
  })
  if (operations.some(({ operator }) => BITWISE.includes(operator))) return []
  const carets = operations.filter(({ operator }) => operator === '^')
  return carets.map(({ start }) => {
    const { file, line } = source.placeAt(start)
    const message = 'In JavaScript, ^ is exclusive or: 2 ^ 3 is 1. For a power, write 2 ** 3.'
    return { code: 'caret-is-not-power', severity: 'warning', message, file, line }
  })
}

/**
 * `card.damge > 3` is always false, and never a fault. A field counts as stray only if it is spelt nearly like a
 * column, and the script and its inputs have that word nowhere but where it is read.
 */
export function strayFields(
  script: ParsedScript,
  { params, tables }: Inputs,
  builtins: ReadonlySet<Node>,
): StrayField[] {
  const reads = new Set<Identifier>()
  const known = new Set(STANDARD_FIELDS)
  // A key that is computed, as in stats[`${stat}s`], may be any word.
  const builtKeys: AnyNode[] = []
  const notRead = (node: AnyNode): void => {
    if (node.type === 'MemberExpression') reads.delete(node.property as Identifier)
  }
  full(script.program, (node) => {
    if (node.type === 'CallExpression') notRead(node.callee)
    if (node.type === 'AssignmentExpression' && !isArithmetic(node.operator)) notRead(node.left)
    if (node.type !== 'MemberExpression' || builtins.has(node.object)) return
    if (!node.computed && node.property.type === 'Identifier') reads.add(node.property)
    if (node.property.type === 'TemplateLiteral') builtKeys.push(node.property)
  })
  if (builtKeys.length > 0) return []

  const readAt = new Set(Array.from(reads, ({ start }) => start))
  for (const token of script.tokens)
    if ('value' in token && typeof token.value === 'string' && !readAt.has(token.start))
      known.add(token.value)
  const columns = tables.flatMap((table) => table.columns.map(({ name }) => name))
  for (const name of columns) known.add(name)
  addWords([params.map(({ value, options = [] }) => [value, options]), tables.map(({ rows }) => rows)], known)

  return [...reads].flatMap(({ name, start }) => {
    const column = known.has(name) ? undefined : columns.find((meant) => isSlipFor(name, meant))
    known.add(name)
    return column === undefined ? [] : { name, column, place: script.source.placeAt(start) }
  })
}

export function strayFieldFinding({ name, column, place: { file, line } }: StrayField): Finding {
  const message = `The script reads "${name}", and no table has such a column, so it is undefined. Did you mean "${column}"?`
  return { code: 'unknown-column', severity: 'warning', message, file, line }
}

function isArithmetic(operator: string): boolean {
  return !['=', '??=', '||='].includes(operator)
}

function addWords(value: Value, words: Set<string>): void {
  if (typeof value === 'string') words.add(value)
  if (typeof value !== 'object' || value === null) return
  if (!Array.isArray(value)) for (const key of Object.keys(value)) words.add(key)
  for (const inner of Object.values(value)) addWords(inner, words)
}
