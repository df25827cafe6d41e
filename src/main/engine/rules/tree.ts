/** The typed tree: what checking hands to emitting. Names are resolved, and `at` is an offset in the source. */
import { closureOf } from '#shared/model/collections'
import type { Output } from '#shared/model/game/inputs'
import type { Type } from './types'

export interface RulesProgram {
  /** The top-level statements, which return the outputs. */
  main: Routine
  /** The functions that `main` can reach. */
  functions: Routine[]
  inputCount: number
  outputs: Output[]
  names: string[]
  series: string[]
  /** The values that the source rounds down in so many words, with `Math.floor`. */
  floored: ReadonlySet<RulesExpression>
}

/** The top level, a function or an arrow function. */
export interface Routine {
  name: string
  at: number
  params: RulesVariable[]
  body: RulesStatement
  result: Type
}

export interface RulesVariable {
  name: string
  type: Type
  /** Everything that changes it after its declaration. */
  assignments: RulesAssignment[]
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

type One = [RulesExpression]
type Two = [RulesExpression, RulesExpression]

/** Operands are listed in the order in which they are evaluated. */
export type RulesExpression = { type: Type; at: number } & (
  | { kind: 'constant'; value: number; operands: [] }
  | { kind: 'variable'; variable: RulesVariable; operands: [] }
  | { kind: 'input'; index: number; operands: [] }
  | { kind: 'arithmetic'; operator: ArithmeticOperator; operands: Two }
  | { kind: 'comparison'; operator: ComparisonOperator; operands: Two }
  | { kind: 'logic'; operator: '&&' | '||'; operands: Two }
  | { kind: 'not'; operands: One }
  | { kind: 'choice'; operands: [RulesExpression, RulesExpression, RulesExpression] }
  | { kind: 'sequence'; operands: RulesExpression[] }
  | {
      kind: 'assignment'
      operator?: ArithmeticOperator
      postfix: boolean
      operands: [AssignmentTarget, RulesExpression]
    }
  | { kind: 'list'; operands: RulesExpression[] }
  | { kind: 'record'; keys: (string | undefined)[]; operands: RulesExpression[] }
  | { kind: 'spread'; operands: One }
  | { kind: 'field'; name: string; operands: One }
  | { kind: 'index'; operands: Two }
  | { kind: 'call'; callee: Routine; operands: RulesExpression[] }
  | { kind: 'builtin'; name: BuiltinName; operands: RulesExpression[] }
  | { kind: 'iteration'; name: IterationName; arrow: Routine; operands: One }
  | { kind: 'note'; series?: number; operands: RulesExpression[] }
)

export type RulesStatement =
  | { kind: 'block'; variables: RulesVariable[]; body: RulesStatement[] }
  | { kind: 'declaration'; variable: RulesVariable; value?: RulesExpression }
  | { kind: 'evaluation'; value: RulesExpression }
  | { kind: 'if'; test: RulesExpression; yes: RulesStatement; no?: RulesStatement }
  | {
      kind: 'loop'
      at: number
      test?: RulesExpression
      testsFirst: boolean
      body: RulesStatement
      update?: RulesExpression
    }
  | { kind: 'for-of'; at: number; variable: RulesVariable; list: RulesExpression; body: RulesStatement }
  | { kind: 'switch'; subject: RulesExpression; variables: RulesVariable[]; cases: Case[] }
  | { kind: 'break' | 'continue' }
  | { kind: 'return'; at: number; value?: RulesExpression }

export interface Case {
  /** Absent for `default`. */
  match?: RulesExpression
  body: RulesStatement[]
}

export type Node = RulesExpression | RulesStatement
export type NodeOf<Kind extends Node['kind']> = Extract<Node, { kind: Kind }>
export type RulesAssignment = Extract<RulesExpression, { kind: 'assignment' }>
export type AssignmentTarget = { type: Type; at: number } & (
  | { kind: 'variable'; variable: RulesVariable; operands: [] }
  | { kind: 'field'; name: string; operands: One }
  | { kind: 'index'; operands: Two }
)

export function isRandom(name: string): name is RandomName {
  return RANDOM_NAMES.some((each) => each === name)
}

/** The list or record that this node itself changes, if any. */
export function changedBy(node: Node): RulesExpression | undefined {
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
export function nodesOf({ main, functions }: RulesProgram): Node[] {
  return [main, ...functions].flatMap(({ body }) => descendants(body))
}

export function callsIn(root: Node): NodeOf<'call'>[] {
  return descendants(root).filter((node) => node.kind === 'call')
}

/** The given functions and all that they call, directly or not. */
export function reachableFrom(routines: Iterable<Routine>): Set<Routine> {
  return closureOf(routines, ({ body }) => callsIn(body).map(({ callee }) => callee))
}
