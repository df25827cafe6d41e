import { inputAddress } from '../layout'
import type { RulesAssignment, RulesExpression, NodeOf } from '../tree'
import { resolve } from '../types'
import { arithmetic, compare } from './arithmetic'
import { emitBuiltin } from './builtins'
import { emitCall } from './calls'
import type { FunctionBuilder } from './function-builder'
import { emitIteration } from './iterations'
import { emitList } from './lists'
import { guardIndex, guardWritable, itemSlot, load, store, type MemorySlot } from './memory'
import { emitNote } from './notes'
import { emitField, emitRecord, fieldSlot, unreachable } from './records'
import { selectValue } from './selection'
import { boolean, integer, isFalse, isTrue, union, type EmittedRange, type EmittedValue } from './values'
import { assignVariable, readVariable } from './variables'

/**
 * Writes the statements that an expression needs (its checks and its effects), and returns what is left of it.
 * If the value is not `used`, what is returned means nothing.
 */
export function emitValue(builder: FunctionBuilder, node: RulesExpression, used = true): EmittedValue {
  return { ...emit(builder, node, used), type: used ? node.type : undefined }
}

export function emitEffect(builder: FunctionBuilder, node: RulesExpression): void {
  builder.scope(() => emitValue(builder, node, false))
}

/** From left to right. Each is held if a later one could change it. */
export function emitOperands<Nodes extends RulesExpression[]>(
  builder: FunctionBuilder,
  nodes: Nodes,
): { [At in keyof Nodes]: EmittedValue } {
  const lastActive = nodes.findLastIndex((node) => !builder.assembly.plan.isInert(node))
  const values = nodes.map((node, at) =>
    at < lastActive ? builder.hold(emitValue(builder, node)) : emitValue(builder, node),
  )
  return values as { [At in keyof Nodes]: EmittedValue }
}

/** Jumps to the label if the condition is as `wanted`, without making a value of `!`, `&&` or `||`. */
export function emitJump(
  builder: FunctionBuilder,
  condition: RulesExpression,
  wanted: boolean,
  label: string,
): void {
  if (condition.kind === 'not') {
    emitJump(builder, condition.operands[0], !wanted, label)
  } else if (condition.kind === 'logic') {
    const [left, right] = condition.operands
    const decisive = condition.operator === '||'
    builder.block((undecided) => {
      emitJump(builder, left, decisive, decisive === wanted ? label : undecided)
      emitJump(builder, right, wanted, label)
    })
  } else {
    builder.scope(() =>
      builder.add(`(br_if ${label} ${(wanted ? isTrue : isFalse)(emitValue(builder, condition))})`),
    )
  }
}

export function emitBranches(
  builder: FunctionBuilder,
  test: RulesExpression,
  yes: () => void,
  no?: () => void,
): void {
  builder.block((end) => {
    builder.block((otherwise) => {
      emitJump(builder, test, false, otherwise)
      yes()
      if (no) builder.add(`(br ${end})`)
    })
    no?.()
  })
}

function emit(builder: FunctionBuilder, node: RulesExpression, used: boolean): EmittedValue {
  switch (node.kind) {
    case 'constant':
      return integer(node.value)
    case 'variable':
      return readVariable(builder, node)
    case 'input': {
      const address = inputAddress(node.index)
      if (resolve(node.type).kind === 'list') return integer(address)
      return load(builder, { base: '(i32.const 0)', offset: address }, node.type)
    }
    case 'arithmetic':
      return arithmetic(builder, node.operator, ...emitOperands(builder, node.operands), node.at)
    case 'comparison':
      return compare(node.operator, ...emitOperands(builder, node.operands))
    case 'not':
      return boolean(isFalse(emitValue(builder, node.operands[0])))
    case 'logic':
      return emitLogic(builder, node, used)
    case 'choice':
      return selectValue(builder, node) ?? emitChoice(builder, node, used)
    case 'sequence':
      for (const operand of node.operands.slice(0, -1)) emitEffect(builder, operand)
      return emitValue(builder, node.operands.at(-1)!, used)
    case 'assignment':
      return emitAssignment(builder, node, used)
    case 'list':
      return emitList(builder, node)
    case 'record':
      return emitRecord(builder, node)
    case 'field':
      return emitField(builder, node)
    case 'index': {
      const [list, index] = emitOperands(builder, node.operands).map((value) => builder.reuse(value))
      guardIndex(builder, list!, index!, node.at)
      return load(builder, itemSlot(list!, index!), node.type)
    }
    case 'call':
      return emitCall(builder, node, used)
    case 'builtin':
      return emitBuiltin(builder, node, used)
    case 'iteration':
      return emitIteration(builder, node)
    case 'note':
      emitNote(builder, node)
      return integer(0)
    case 'spread':
      throw new Error('A spread is emitted by the list or record that holds it.')
  }
}

function emitLogic(builder: FunctionBuilder, node: NodeOf<'logic'>, used: boolean): EmittedValue {
  const result = builder.variable(integer(0), { low: 0, high: 1 })
  builder.block((end) => {
    if (used) {
      emitJump(builder, node, false, end)
      builder.set(result, integer(1).code)
    } else {
      emitJump(builder, node.operands[0], node.operator === '||', end)
      emitEffect(builder, node.operands[1])
    }
  })
  return { ...result, form: 'fixed' }
}

function emitChoice(
  builder: FunctionBuilder,
  { operands: [test, yes, no], type }: NodeOf<'choice'>,
  used: boolean,
): EmittedValue {
  const result = builder.local(builder.storedRange(type))
  let range: EmittedRange | undefined
  const branch = (node: RulesExpression) => (): void => {
    const value = emitValue(builder, node, used)
    range = union(range ?? value, value)
    if (used) builder.set(result, value.code)
  }
  emitBranches(builder, test, branch(yes), branch(no))
  if (used) builder.root({ ...result, type })
  return { ...result, ...range, form: 'fixed' }
}

function emitAssignment(builder: FunctionBuilder, node: RulesAssignment, used: boolean): EmittedValue {
  const { operator, postfix, operands, at } = node
  const [target, source] = operands
  if (target.kind === 'variable') return assignVariable(builder, node, target.variable, used)

  const isInert = builder.assembly.plan.isInert(source)
  const parts = emitOperands<RulesExpression[]>(builder, target.operands)
  const [object, index] = parts.map((part) => (isInert ? builder.reuse(part) : builder.hold(part))) as [
    EmittedValue,
    EmittedValue?,
  ]
  const type = resolve(target.operands[0].type)
  let slot: MemorySlot
  if (target.kind === 'index') slot = itemSlot(object, index!)
  else if (type.kind === 'record') slot = fieldSlot(object, type, target.name)
  else return unreachable(builder)

  if (index && operator) guardIndex(builder, object, index, at)
  const old = operator && builder.hold(load(builder, slot, target.type))
  const given = emitValue(builder, source)
  const value = builder.storable(builder.reuse(old ? arithmetic(builder, operator, old, given, at) : given))
  // The right side may have shortened the list, or moved its items.
  if (index && !(operator && isInert)) guardIndex(builder, object, index, at)
  guardWritable(builder, object, type, at)
  store(builder, slot, value)
  return postfix && old ? old : value
}
