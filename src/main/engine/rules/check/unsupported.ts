/** The parts of JavaScript that the rules language leaves out, and what to write in their place. */
import type { AnyNode } from 'acorn'
import { own } from '#shared/model/records'
import { BUILTIN_NAMES, STANDARD_NAMES } from '../../script/names'
import { orScript } from '../diagnostics'
import type { RulesExpression } from '../tree'
import type { CheckContext } from './context'

const TOP_LEVEL_FUNCTION = 'Declare it at the top level, as function name(a, b) { … }.'
const ONE_AT_A_TIME = 'Take one value at a time, as in const hp = unit.hp.'
const NO_NOTHING = 'Use -1, a name such as "none" or an empty list to stand for nothing.'
const USE_RAND = 'Use rand(n) for an integer from 0 to n - 1, or chance(k, n) for k times out of n.'
const SEE_A_PLAY = 'Use log(…), and replay a seed to read it.'
const USE_RECORDS = 'Use a record such as { hp: 10 }, or a list such as repeat(0, 5).'
const POWERS = 'Multiply instead: x * x, or in a loop.'
const ROUNDS_DOWN = 'Division already gives an integer, rounded down.'
export const USE_A_LOOP = 'Use a for…of loop.'
const USE_LENGTH = 'Use list.length.'

type Refusal = [what: string, hint: string]

const SYNTAX: Partial<Record<AnyNode['type'], Refusal>> = {
  ArrayPattern: ['destructuring', ONE_AT_A_TIME],
  ObjectPattern: ['destructuring', ONE_AT_A_TIME],
  AssignmentPattern: ['default arguments', 'Pass the value in every call.'],
  RestElement: ['rest parameters', 'Pass a list.'],
  SpreadElement: ['spread here', 'Spread works in lists, records, push, min and max.'],
  ArrowFunctionExpression: ['arrow functions outside list methods', TOP_LEVEL_FUNCTION],
  FunctionExpression: ['functions as values', TOP_LEVEL_FUNCTION],
  FunctionDeclaration: ['functions inside blocks or other functions', TOP_LEVEL_FUNCTION],
  ClassDeclaration: ['classes', USE_RECORDS],
  ClassExpression: ['classes', USE_RECORDS],
  NewExpression: ['"new"', USE_RECORDS],
  ThisExpression: ['"this"', 'Pass the record as an argument.'],
  TemplateLiteral: [
    'template strings',
    'Put a name in plain quotes. log takes several values: log("hp", hp).',
  ],
  ChainExpression: ['"?."', 'A field always exists, so a plain dot will do.'],
  ForInStatement: ['for…in', 'Use for (const item of list).'],
  LabeledStatement: [
    'labels',
    'To leave nested loops, put them in a function and return. A record goes on the line of its return, and in brackets after =>.',
  ],
  ThrowStatement: ['exceptions', 'Return an output that says what happened.'],
  TryStatement: ['exceptions', 'Test with if before doing what could fail.'],
}

const OPERATORS: Record<string, string> = {
  '**': POWERS,
  '**=': POWERS,
  '&': 'For "and", write &&.',
  '|': 'For "or", write ||. Division already rounds down.',
  '<<': 'Multiply by a power of two.',
  '>>': 'Divide by a power of two.',
  '??': NO_NOTHING,
  in: 'Use list.includes(item).',
  delete: 'A record keeps its fields. To take an item out of a list, use splice.',
  typeof: 'Every name has one type, so there is nothing to ask.',
}

const SCRIPT_NAMES = new Set(['null', ...BUILTIN_NAMES, ...STANDARD_NAMES])

const NAMES: Record<string, string> = {
  null: NO_NOTHING,
  undefined: NO_NOTHING,
  NaN: NO_NOTHING,
  Infinity: 'Use a large integer, such as 1000000000.',
  console: SEE_A_PLAY,
  Array: 'Write a list as [1, 2, 3] or repeat(0, 5).',
  Date: 'A play depends only on its seed. Count turns in a variable.',
  Math: 'It offers only Math.min, Math.max, Math.abs and Math.floor.',
  True: 'Write true, in small letters.',
  False: 'Write false, in small letters.',
  None: NO_NOTHING,
}

/** With or without `Math.`, but only when called: `round` and `range` also make good variables. */
const FUNCTIONS: Record<string, string> = {
  random: USE_RAND,
  normal: 'For a bell curve, add dice, as in roll(3, 6).',
  print: SEE_A_PLAY,
  ceil: 'To round a / b up, write (a + b - 1) / b.',
  round: 'To round a / b to the nearest integer, write (2 * a + b) / (2 * b).',
  floor: ROUNDS_DOWN,
  trunc: ROUNDS_DOWN,
  int: ROUNDS_DOWN,
  parseInt: ROUNDS_DOWN,
  pow: POWERS,
  sqrt: 'Compare squares instead, as in dx * dx + dy * dy <= reach * reach.',
  Number: 'To count a boolean, write (test ? 1 : 0).',
  len: USE_LENGTH,
  range: 'To count, write for (let i = 0; i < n; i++).',
}

const METHODS: Record<string, string> = {
  forEach: 'Use for (const item of list).',
  reduce: 'Use sum(list), or a for…of loop.',
  find: 'Use findIndex, which gives -1 when no item passes.',
  concat: 'Write [...first, ...second].',
  unshift: 'Write list = [item, ...list].',
  fill: 'Use repeat(value, n).',
  at: 'Use an index: the last item is list[list.length - 1].',
  join: 'log prints a whole list: log(list).',
  size: USE_LENGTH,
  append: 'Use push.',
  remove: 'Write list.splice(list.indexOf(item), 1).',
  contains: 'Use includes.',
  entries: 'Count with for (let i = 0; i < list.length; i++).',
  toSorted: 'Sort a copy: [...list].sort((a, b) => a - b).',
}

export function refuseSyntax({ checker }: CheckContext, node: AnyNode): RulesExpression {
  const fallback: Refusal = ['such syntax', 'Use variables, if, switch, loops, functions, lists and records.']
  const [what, hint] = SYNTAX[node.type] ?? fallback
  return checker.report(node.start, 'unsupported', what, orScript(hint, suitsScript(node)))
}

function suitsScript(node: AnyNode): boolean {
  switch (node.type) {
    case 'NewExpression':
      return !(
        node.callee.type === 'Identifier' && ['Date', 'Function', 'Promise'].includes(node.callee.name)
      )
    case 'LabeledStatement':
      // Any other label is a record that was read as a block.
      return node.body.type !== 'ExpressionStatement'
    default:
      return !['ImportExpression', 'WithStatement', 'DebuggerStatement', 'ThisExpression'].includes(node.type)
  }
}

export function refuseOperator({ checker }: CheckContext, at: number, operator: string): RulesExpression {
  const hint = own(OPERATORS, operator) ?? 'The operators are + - * / %, comparisons, ! && || and ?:.'
  // In a script ^ runs, but is not the power that it is taken for.
  const advice = operator === '^' ? `${POWERS} In a script, a power is x ** 2.` : orScript(hint)
  return checker.report(at, 'unsupported', `"${operator}" operator`, advice)
}

/** A hint for a name that JavaScript has and the rules language has not. */
export function insteadOfName(name: string, isCalled: boolean): string | undefined {
  if (name.startsWith('Math.')) {
    const member = name.slice('Math.'.length)
    return orScript(own(FUNCTIONS, member) ?? NAMES.Math!, Object.hasOwn(Math, member))
  }
  const hint = own(NAMES, name) ?? (isCalled ? own(FUNCTIONS, name) : undefined)
  // Without its brackets, `normal` is more likely a name that lacks its quotes.
  const isInScripts =
    SCRIPT_NAMES.has(name) && (isCalled || !Object.hasOwn(FUNCTIONS, name) || name === 'Number')
  if (!isInScripts) return hint
  return orScript(hint ?? 'Use integers, booleans, names, lists and records.')
}

/** A hint for a method of JavaScript's lists, or of another language's. */
export function insteadOfMethod(name: string): string | undefined {
  const hint = own(METHODS, name)
  return Object.hasOwn(Array.prototype, name) ? orScript(hint ?? USE_A_LOOP) : hint
}
