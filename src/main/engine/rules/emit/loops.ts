/**
 * Most loops walk a list that they do not resize. The quick version then reads its header once, checks no index, and
 * takes all the turns at the start. Taking too many only sends the play to the careful version.
 */
import { children, type RulesExpression, type Node, type NodeOf, type RulesStatement } from '../tree'
import { resolve, type Type } from '../types'
import { add, compare } from './arithmetic'
import { emitEffect, emitJump, emitValue } from './expressions'
import type { FunctionBuilder } from './function-builder'
import { itemSlot, lengthOf, load, withHeader } from './memory'
import { emitStatement } from './statements'
import { checkTurns, spendTurns, takeTurn } from './turns'
import { SMALL, integer, type EmittedValue } from './values'
import { declareVariable } from './variables'

/** In a larger loop the gain is lost among the rest, and looking would slow the compiler. */
const MOST_NODES_SEARCHED = 1000
const RESIZING_NAMES = ['push', 'pop', 'shift', 'splice']

/** `for (…; index < list.length; index++)` */
type Walk = Record<'index' | 'list', NodeOf<'variable'>>

export function emitLoop(builder: FunctionBuilder, loop: NodeOf<'loop'>): void {
  const walk = builder.isQuick ? steadyWalkOf(builder, loop) : undefined
  if (walk) emitSteadyWalk(builder, loop, walk)
  else emitAnyLoop(builder, loop)
}

function emitAnyLoop(builder: FunctionBuilder, { test, testsFirst, body, update, at }: NodeOf<'loop'>): void {
  builder.loop((end) => {
    if (test && testsFirst) emitJump(builder, test, false, end)
    takeTurn(builder, at)
    emitBody(builder, body, end)
    if (test && !testsFirst) emitJump(builder, test, false, end)
    if (update) emitEffect(builder, update)
  })
}

/** As in JavaScript, each turn looks at the list as it is then, so items pushed meanwhile are visited. */
export function emitForOf(
  builder: FunctionBuilder,
  { variable, list: source, body, at }: NodeOf<'for-of'>,
): void {
  const list = beginWalk(builder, builder.hold(emitValue(builder, source)), body, at)
  const index = builder.variable(integer(0), SMALL)
  countUp(builder, index, lengthOf(list), (end) => {
    if (!list.header) takeTurn(builder, at)
    declareVariable(builder, variable, load(builder, itemSlot(list, index), variable.type))
    emitBody(builder, body, end)
  })
}

/** If what is returned has a `header`, the list keeps its length and the walk's turns are taken. */
export function beginWalk(
  builder: FunctionBuilder,
  list: EmittedValue,
  body: RulesStatement,
  at: number,
): EmittedValue {
  if (!builder.isQuick || mayRun(body, (node) => resizes(node, list.type!))) return list
  const steady = withHeader(builder, list)
  spendTurns(builder, lengthOf(steady))
  checkTurns(builder, at)
  return steady
}

export function countUp(
  builder: FunctionBuilder,
  index: EmittedValue,
  bound: EmittedValue,
  write: (end: string) => void,
): void {
  builder.loop((end) => {
    builder.add(`(br_if ${end} ${compare('>=', index, bound).test!})`)
    write(end)
    builder.set(index, add(index, integer(1)).code)
  })
}

function emitBody(builder: FunctionBuilder, body: RulesStatement, end: string): void {
  builder.block((next) => builder.scope(() => emitStatement(builder, body), { break: end, continue: next }))
}

function emitSteadyWalk(builder: FunctionBuilder, { body, at }: NodeOf<'loop'>, walk: Walk): void {
  const { variables } = builder.version
  const [index, plainList] = [emitValue(builder, walk.index), emitValue(builder, walk.list)]
  const list = beginWalk(builder, plainList, body, at)
  variables.set(walk.list.variable, list).set(walk.index.variable, { ...index, inside: list.header })
  countUp(builder, index, lengthOf(list), (end) => emitBody(builder, body, end))
  variables.set(walk.list.variable, plainList).set(walk.index.variable, index)
}

function steadyWalkOf(builder: FunctionBuilder, { test, update, body }: NodeOf<'loop'>): Walk | undefined {
  if (test?.kind !== 'comparison' || test.operator !== '<') return undefined
  const [index, bound] = test.operands
  const list = bound.kind === 'field' ? bound.operands[0] : undefined
  if (index.kind !== 'variable' || list?.kind !== 'variable') return undefined
  const disturbs = (node: Node): boolean =>
    resizes(node, list.type) || isAssignmentTo(index, node) || isAssignmentTo(list, node)
  const isSteady =
    resolve(list.type).kind === 'list' &&
    builder.version.variables.get(index.variable)!.low >= 0 &&
    isAssignmentTo(index, update) &&
    update.operator === '+' &&
    isOne(update.operands[1]) &&
    !mayRun(body, disturbs)
  return isSteady ? { index, list } : undefined
}

function isAssignmentTo({ variable }: NodeOf<'variable'>, node?: Node): node is NodeOf<'assignment'> {
  const target = node?.kind === 'assignment' ? node.operands[0] : undefined
  return target?.kind === 'variable' && target.variable === variable
}

function isOne(value: RulesExpression): boolean {
  return value.kind === 'constant' && value.value === 1
}

/** Two names for one list always share their type. */
function resizes(node: Node, list: Type): boolean {
  if (node.kind !== 'builtin' || !RESIZING_NAMES.includes(node.name)) return false
  return resolve(node.operands[0]!.type) === resolve(list)
}

/** Whether such a node may be in this code or in what it calls. */
function mayRun(code: Node, isWanted: (node: Node) => boolean): boolean {
  const nodes = new Set([code])
  for (const node of nodes) {
    if (isWanted(node) || nodes.size > MOST_NODES_SEARCHED) return true
    for (const child of children(node)) if (child) nodes.add(child)
    if (node.kind === 'call') nodes.add(node.callee.body)
  }
  return false
}
