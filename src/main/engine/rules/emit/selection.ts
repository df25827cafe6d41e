/**
 * Branches on dice and cards cannot be predicted, and a wrong guess costs the processor more than a little needless
 * arithmetic. So the quick version computes both sides of a small `if` or `?:` and selects one. An overflow on the
 * side not taken only sends the play to the careful version.
 */
import {
  descendants,
  type RulesAssignment,
  type RulesExpression,
  type Node,
  type NodeOf,
  type RulesStatement,
} from '../tree'
import { resolve } from '../types'
import { emitValue } from './expressions'
import type { FunctionBuilder } from './function-builder'
import { boolean, computed, isTrue, union, type EmittedValue } from './values'

const MOST_NODES = 12

function isHarmless(node: Node): boolean {
  switch (node.kind) {
    case 'variable':
      return !node.variable.guarded
    case 'field':
      return resolve(node.operands[0].type).kind !== 'unknown'
    case 'arithmetic':
      return node.operator !== '/' && node.operator !== '%'
    case 'builtin':
      return node.name === 'min' || node.name === 'max' || node.name === 'abs'
    default:
      return node.kind === 'constant' || node.kind === 'input' || node.kind === 'comparison'
  }
}

function areCheap(nodes: RulesExpression[]): boolean {
  const all = nodes.flatMap(descendants)
  return all.length <= MOST_NODES && all.every(isHarmless)
}

function select(test: EmittedValue, yes: EmittedValue, no: EmittedValue): EmittedValue {
  return computed(`(select ${yes.code} ${no.code} ${isTrue(test)})`, union(yes, no))
}

/** Returns nothing, and writes nothing, if the choice is better left a branch. */
export function selectValue(
  builder: FunctionBuilder,
  { operands: [test, yes, no] }: NodeOf<'choice'>,
): EmittedValue | undefined {
  if (!builder.isQuick || test.kind === 'logic' || !areCheap([yes, no])) return undefined
  return select(emitValue(builder, test), emitValue(builder, yes), emitValue(builder, no))
}

/** For an `if` that only assigns to variables. Returns whether it was written. */
export function selectAssignments(builder: FunctionBuilder, { test, yes, no }: NodeOf<'if'>): boolean {
  const sides = [yes, no].map(assignmentsIn)
  const assignments = sides.flat()
  if (!builder.isQuick || test.kind === 'logic' || !assignments.every((each) => each !== undefined))
    return false
  if (!areCheap(assignments.flatMap(({ operands }) => operands))) return false

  builder.scope(() => {
    // An i32 local lets the engine select on the comparison itself.
    builder.add(`(local.set $test ${isTrue(emitValue(builder, test))})`)
    const condition = boolean('(local.get $test)')
    for (const assignment of assignments) {
      const place = emitValue(builder, assignment.operands[0])
      const old = builder.hold(place)
      emitValue(builder, assignment, false)
      const [ifTrue, ifFalse] = sides[0]!.includes(assignment) ? [place, old] : [old, place]
      builder.set(place, select(condition, ifTrue, ifFalse).code)
    }
  })
  return true
}

/** Anything else gives an undefined in the list. */
function assignmentsIn(statement: RulesStatement | undefined): (RulesAssignment | undefined)[] {
  if (!statement) return []
  if (statement.kind === 'block') return statement.body.flatMap(assignmentsIn)
  const value = statement.kind === 'evaluation' ? statement.value : undefined
  if (value?.kind === 'note') return []
  const isPlain = value?.kind === 'assignment' && value.operator !== '/' && value.operator !== '%'
  return [isPlain && value.operands[0].kind === 'variable' ? value : undefined]
}
