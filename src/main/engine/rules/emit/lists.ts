import { LIST, SLOT } from '../layout'
import type { RulesExpression, NodeOf } from '../tree'
import { add, compare, extreme, subtract } from './arithmetic'
import { emitOperands, emitValue } from './expressions'
import type { FunctionBuilder } from './function-builder'
import { countUp } from './loops'
import * as memory from './memory'
import { spendOnItems } from './turns'
import { SAFE, SMALL, as32, computed, integer, type EmittedValue } from './values'

/** The room that an empty literal starts with. One that is made only once a play can afford more. */
const FIRST_CAPACITY = { once: 32, repeated: 6 }

type Call = NodeOf<'builtin'>

export function emitList(
  builder: FunctionBuilder,
  { operands, type, at }: Pick<Call, 'operands' | 'type' | 'at'>,
): EmittedValue {
  const spare = builder.exits.repeats ? FIRST_CAPACITY.repeated : FIRST_CAPACITY.once
  if (operands.some(({ kind }) => kind === 'spread')) {
    const list = memory.newList(builder, integer(spare), type, at)
    for (const operand of operands) builder.scope(() => appendOperand(builder, list, operand, at))
    return list
  }
  const items = emitOperands(builder, operands)
  const list = memory.newList(builder, integer(items.length || spare), type, at)
  items.forEach((item, index) => {
    builder.scope(() => memory.store(builder, { base: as32(list), offset: LIST.bytes + index * SLOT }, item))
  })
  if (items.length > 0) memory.setLength(builder, list, integer(items.length))
  return list
}

function appendOperand(
  builder: FunctionBuilder,
  list: EmittedValue,
  operand: RulesExpression,
  at: number,
): void {
  const value = builder.reuse(emitValue(builder, operand.kind === 'spread' ? operand.operands[0] : operand))
  if (operand.kind === 'spread') appendAll(builder, list, value, at)
  else memory.append(builder, list, value, at)
}

function appendAll(builder: FunctionBuilder, list: EmittedValue, more: EmittedValue, at: number): void {
  spendOnItems(builder, memory.lengthOf(more))
  builder.add(builder.helper('append', [list, more], at))
}

export function emitPush(builder: FunctionBuilder, { operands, at }: Call): EmittedValue {
  const [target, ...added] = operands as [RulesExpression, ...RulesExpression[]]
  const hasSpread = added.some(({ kind }) => kind === 'spread')
  // All arguments are evaluated before anything is pushed, so spreads are first gathered in a list of their own.
  const gathered: RulesExpression = { kind: 'list', operands: added, type: target.type, at }
  const [list, ...items] = emitOperands(builder, hasSpread ? [target, gathered] : operands).map((value) =>
    builder.reuse(value),
  )
  memory.guardWritable(builder, list!, target.type, at)
  for (const item of items)
    builder.scope(() => (hasSpread ? appendAll : memory.append)(builder, list!, item, at))
  return memory.lengthOf(list!)
}

export function guardNotEmpty(builder: FunctionBuilder, length: EmittedValue, at: number): void {
  builder.guard(`(i64.eqz ${length.code})`, 'empty-list', at)
}

export function take(builder: FunctionBuilder, { name, type, at }: Call, list: EmittedValue): EmittedValue {
  const length = builder.hold(memory.lengthOf(list))
  guardNotEmpty(builder, length, at)
  const last = subtract(length, integer(1))
  const item = builder.hold(
    memory.load(builder, memory.itemSlot(list, name === 'pop' ? last : integer(0)), type),
  )
  memory.setLength(builder, list, last)
  if (name === 'shift') {
    // The list now starts one slot later, so a queue never moves its items.
    const bump = (offset: number, step: number): string =>
      `(i32.store offset=${offset} ${as32(list)} (i32.add (i32.load offset=${offset} ${as32(list)}) (i32.const ${step})))`
    builder.add(`${bump(LIST.items, SLOT)} ${bump(LIST.capacity, -1)}`)
  }
  return item
}

/** Calls a helper that reads the whole list, and holds what it gives. */
export function walk(
  builder: FunctionBuilder,
  { name, type, at }: Call,
  list: EmittedValue,
  wanted?: EmittedValue,
): EmittedValue {
  spendOnItems(builder, memory.lengthOf(list))
  if (name === 'sum') return builder.hold(computed(builder.helper(name, [list], at), SAFE))
  if (name === 'least' || name === 'greatest') {
    return builder.hold(computed(builder.helper(name, [list], at), builder.storedRange(type)))
  }
  const index = builder.hold(computed(builder.helper('indexOf', [list, wanted!]), { ...SMALL, low: -1 }))
  return name === 'indexOf' ? index : compare('>=', index, integer(0))
}

export function reverse(builder: FunctionBuilder, list: EmittedValue): EmittedValue {
  spendOnItems(builder, memory.lengthOf(list))
  builder.add(builder.helper('reverse', [list]))
  return list
}

export function repeat(
  builder: FunctionBuilder,
  { type, at }: Call,
  item: EmittedValue,
  count: EmittedValue,
): EmittedValue {
  const list = builder.hold({
    ...computed(builder.helper('repeat', [builder.storable(item), count], at), SMALL),
    type,
  })
  spendOnItems(builder, count)
  return list
}

/** As JavaScript reads a position: a negative one counts from the end, and none lies outside the list. */
function position(builder: FunctionBuilder, given: EmittedValue, length: EmittedValue): EmittedValue {
  const fromStart = (): EmittedValue => extreme(builder, 'min', given, length)
  if (given.low >= 0) return builder.hold(fromStart())
  const fromEnd = extreme(builder, 'max', add(given, length), integer(0))
  const isNegative = compare('<', given, integer(0)).test!
  return builder.hold(computed(`(select ${fromEnd.code} ${fromStart().code} ${isNegative})`, SMALL))
}

export function copyOf(
  builder: FunctionBuilder,
  { type, at }: Pick<Call, 'type' | 'at'>,
  list: EmittedValue,
  start: EmittedValue,
  count: EmittedValue,
): EmittedValue {
  spendOnItems(builder, count)
  return builder.hold({ ...computed(builder.helper('slice', [list, start, count], at), SMALL), type })
}

export function slice(
  builder: FunctionBuilder,
  call: Call,
  list: EmittedValue,
  from = integer(0),
  to?: EmittedValue,
): EmittedValue {
  const length = builder.hold(memory.lengthOf(list))
  const start = position(builder, from, length)
  const count = extreme(
    builder,
    'max',
    subtract(to ? position(builder, to, length) : length, start),
    integer(0),
  )
  return copyOf(builder, call, list, start, builder.hold(count))
}

export function splice(
  builder: FunctionBuilder,
  call: Call,
  used: boolean,
  list: EmittedValue,
  from: EmittedValue,
  most?: EmittedValue,
): EmittedValue {
  const length = builder.hold(memory.lengthOf(list))
  const start = position(builder, from, length)
  const rest = { ...subtract(length, start), low: 0 }
  const count = builder.hold(
    most ? extreme(builder, 'min', extreme(builder, 'max', most, integer(0)), rest) : rest,
  )
  const removed = used ? copyOf(builder, call, list, start, count) : list
  const remaining = builder.hold(subtract(length, count))
  memory.setLength(builder, list, remaining)
  spendOnItems(builder, subtract(remaining, start))
  const index = builder.variable(start, SMALL)
  const steady = memory.withHeader(builder, list)
  const item = memory.itemTypeOf(call.type)
  countUp(builder, index, remaining, () => {
    const later = memory.load(builder, memory.itemSlot(steady, add(index, count)), item)
    memory.store(builder, memory.itemSlot(steady, index), later)
  })
  return removed
}
