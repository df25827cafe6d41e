/** The typed tree: what checking hands to emitting. Names are resolved, and `at` is an offset in the source. */
import type { Output } from '#shared/balance/inputs'
import type { Type } from './types'

export interface Program {
  /** The top-level statements, which return the outputs. */
  main: Routine
  /** The functions that `main` can reach. */
  functions: Routine[]
  inputCount: number
  outputs: Output[]
  names: string[]
  series: string[]
  /** The values that the source rounds down in so many words, with `Math.floor`. */
  floored: ReadonlySet<Expression>
}

/** The top level, a function or an arrow function. */
export interface Routine {
  name: string
  at: number
  params: Variable[]
  body: Statement
  result: Type
}

export interface Variable {
  name: string
  type: Type
  /** Everything that changes it after its declaration. */
  assignments: Assignment[]
  /** It may be reached before it has a value, so each use must be checked while the rules run. */
  guarded: boolean
}

export type ArithmeticOperator = '+' | '-' | '*' | '/' | '%'
export type ComparisonOperator = '===' | '!==' | '<' | '<=' | '>' | '>='

/** A list method's first operand is the list. A random function's last is the name of its stream. */
export type BuiltinName =
  | ('min' | 'max' | 'abs' | 'clamp' | 'sum' | 'repeat' | 'least' | 'greatest')
  | ('push' | 'pop' | 'shift' | 'includes' | 'indexOf' | 'slice' | 'splice' | 'reverse')
  | RandomName
export type RandomName = (typeof RANDOM_NAMES)[number]
export type IterationName = (typeof ITERATION_NAMES)[number]

const RANDOM_NAMES = ['rand', 'chance', 'roll', 'pick', 'weighted', 'shuffle'] as const
export const ITERATION_NAMES = ['map', 'filter', 'some', 'every', 'findIndex', 'sort'] as const
const CHANGING_NAMES = ['push', 'pop', 'shift', 'splice', 'reverse', 'sort', 'shuffle']

type One = [Expression]
type Two = [Expression, Expression]

/** Operands are listed in the order in which they are evaluated. */
export type Expression = { type: Type; at: number } & (
  | { kind: 'constant'; value: number; operands: [] }
  | { kind: 'variable'; variable: Variable; operands: [] }
  | { kind: 'input'; index: number; operands: [] }
  | { kind: 'arithmetic'; operator: ArithmeticOperator; operands: Two }
  | { kind: 'comparison'; operator: ComparisonOperator; operands: Two }
  | { kind: 'logic'; operator: '&&' | '||'; operands: Two }
  | { kind: 'not'; operands: One }
  | { kind: 'choice'; operands: [Expression, Expression, Expression] }
  | { kind: 'sequence'; operands: Expression[] }
  | { kind: 'assignment'; operator?: ArithmeticOperator; postfix: boolean; operands: [Target, Expression] }
  | { kind: 'list'; operands: Expression[] }
  | { kind: 'record'; keys: (string | undefined)[]; operands: Expression[] }
  | { kind: 'spread'; operands: One }
  | { kind: 'field'; name: string; operands: One }
  | { kind: 'index'; operands: Two }
  | { kind: 'call'; callee: Routine; operands: Expression[] }
  | { kind: 'builtin'; name: BuiltinName; operands: Expression[] }
  | { kind: 'iteration'; name: IterationName; arrow: Routine; operands: One }
  | { kind: 'note'; series?: number; operands: Expression[] }
)

export type Statement =
  | { kind: 'block'; variables: Variable[]; body: Statement[] }
  | { kind: 'declaration'; variable: Variable; value?: Expression }
  | { kind: 'evaluation'; value: Expression }
  | { kind: 'if'; test: Expression; yes: Statement; no?: Statement }
  | { kind: 'loop'; at: number; test?: Expression; testsFirst: boolean; body: Statement; update?: Expression }
  | { kind: 'for-of'; at: number; variable: Variable; list: Expression; body: Statement }
  | { kind: 'switch'; subject: Expression; variables: Variable[]; cases: Case[] }
  | { kind: 'break' | 'continue' }
  | { kind: 'return'; at: number; value?: Expression }

export interface Case {
  /** Absent for `default`. */
  match?: Expression
  body: Statement[]
}

export type Node = Expression | Statement
export type NodeOf<Kind extends Node['kind']> = Extract<Node, { kind: Kind }>
export type Assignment = Extract<Expression, { kind: 'assignment' }>
export type Target = { type: Type; at: number } & (
  | { kind: 'variable'; variable: Variable; operands: [] }
  | { kind: 'field'; name: string; operands: One }
  | { kind: 'index'; operands: Two }
)

export function isRandom(name: string): name is RandomName {
  return RANDOM_NAMES.some((each) => each === name)
}

/** The list or record that this node itself changes, if any. */
export function changedBy(node: Node): Expression | undefined {
  if (node.kind === 'assignment') return node.operands[0].operands[0]
  const isMethod = node.kind === 'builtin' || node.kind === 'iteration'
  return isMethod && CHANGING_NAMES.includes(node.name) ? node.operands[0] : undefined
}

/** A node and all below it. That takes in arrow functions, but not the functions that are called. */
export function descendants(root: Node): Node[] {
  const nodes = [root]
  for (const node of nodes) for (const child of children(node)) if (child) nodes.push(child)
  return nodes
}

export function children(node: Node): (Node | undefined)[] {
  switch (node.kind) {
    case 'block':
      return node.body
    case 'declaration':
    case 'evaluation':
    case 'return':
      return [node.value]
    case 'if':
      return [node.test, node.yes, node.no]
    case 'loop':
      return [node.test, node.body, node.update]
    case 'for-of':
      return [node.list, node.body]
    case 'switch':
      return [node.subject, ...node.cases.flatMap(({ match, body }) => [match, ...body])]
    case 'break':
    case 'continue':
      return []
    case 'iteration':
      return [node.operands[0], node.arrow.body]
    default:
      return node.operands
  }
}

/** Every node that a play can reach. */
export function nodesOf({ main, functions }: Program): Node[] {
  return [main, ...functions].flatMap(({ body }) => descendants(body))
}

export function callsIn(root: Node): NodeOf<'call'>[] {
  return descendants(root).filter((node) => node.kind === 'call')
}

/** The given functions and all that they call, directly or not. */
export function reachableFrom(routines: Iterable<Routine>): Set<Routine> {
  const reached = new Set(routines)
  for (const routine of reached) for (const { callee } of callsIn(routine.body)) reached.add(callee)
  return reached
}
