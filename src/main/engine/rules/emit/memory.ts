/** Reading, writing and making lists and records: the steps that the larger operations are made of. */
import { LIST, SLOT } from '../layout'
import { isReference, resolve, type Type } from '../types'
import { add, subtract } from './arithmetic'
import type { FunctionBuilder } from './function-builder'
import { SMALL, as32, computed, integer, isFalse, type EmittedValue } from './values'

/** Where a value lies: an i32 address and a constant offset from it. */
export interface MemorySlot {
  base: string
  offset: number
}

export function load(builder: FunctionBuilder, { base, offset }: MemorySlot, type: Type): EmittedValue {
  return { ...computed(`(i64.load offset=${offset} ${base})`, builder.storedRange(type)), type }
}

export function store(builder: FunctionBuilder, { base, offset }: MemorySlot, value: EmittedValue): void {
  builder.add(`(i64.store offset=${offset} ${base} ${builder.storable(value).code})`)
}

export function lengthOf(list: EmittedValue): EmittedValue {
  return list.header?.length ?? computed(`(i64.load ${as32(list)})`, SMALL)
}

export function setLength(builder: FunctionBuilder, list: EmittedValue, length: EmittedValue): void {
  builder.add(`(i64.store ${as32(list)} ${length.code})`)
}

export function firstItemOf(list: EmittedValue): string {
  return list.header?.firstItem ?? `(i32.load offset=${LIST.items} ${as32(list)})`
}

/** For a stretch of code in which the list is not resized. */
export function withHeader(builder: FunctionBuilder, list: EmittedValue): EmittedValue {
  const length = builder.hold(lengthOf(list))
  const firstItem = as32(builder.hold(computed(`(i64.extend_i32_u ${firstItemOf(list)})`, SMALL)))
  return { ...list, header: { length, firstItem } }
}

/** Not checked against the length. */
export function itemSlot(list: EmittedValue, index: EmittedValue): MemorySlot {
  const isSmallConstant = index.low === index.high && index.low >= 0 && index.low < 2 ** 20
  if (isSmallConstant) return { base: firstItemOf(list), offset: index.low * SLOT }
  return { base: `(i32.add ${firstItemOf(list)} ${bytesOf(index)})`, offset: 0 }
}

function bytesOf(slots: EmittedValue): string {
  return `(i32.shl ${as32(slots)} (i32.const 3))`
}

export function itemTypeOf(type: Type): Type {
  const list = resolve(type)
  return list.kind === 'list' ? list.item : list
}

export function guardIndex(
  builder: FunctionBuilder,
  list: EmittedValue,
  index: EmittedValue,
  at: number,
): void {
  if (list.header && index.inside === list.header) return
  const length = lengthOf(list)
  builder.guard(`(i64.ge_u ${index.code} ${length.code})`, 'index-out-of-range', at, [index, length])
}

/** Needed only where a table's list or row can share a type with those that the rules make. */
export function guardWritable(builder: FunctionBuilder, object: EmittedValue, type: Type, at: number): void {
  const known = resolve(type)
  if (!isReference(known) || !known.given) return
  builder.guard(`(i32.lt_u ${as32(object)} (global.get $heap))`, 'read-only', at)
}

export function allocate(builder: FunctionBuilder, bytes: number, type: Type, at: number): EmittedValue {
  if (!builder.isQuick)
    return builder.hold({
      ...computed(builder.helper('allocate', [`(i32.const ${bytes})`], at), SMALL),
      type,
    })
  return cut(builder, `(i32.const ${bytes})`, at)
}

/** Allocates in the quick version, which has only the first heap. */
function cut(builder: FunctionBuilder, bytes: string, at: number): EmittedValue {
  const address = builder.hold(computed('(i64.extend_i32_u (global.get $next))', SMALL))
  builder.add(`(global.set $next (i32.add ${as32(address)} ${bytes}))`)
  builder.guard('(i32.gt_u (global.get $next) (global.get $limit))', 'out-of-memory', at)
  return address
}

/** An empty list with room for `capacity` items. */
export function newList(
  builder: FunctionBuilder,
  capacity: EmittedValue,
  type: Type,
  at: number,
): EmittedValue {
  if (capacity.low !== capacity.high) {
    return builder.hold({ ...computed(builder.helper('newList', [capacity], at), SMALL), type })
  }
  const list = allocate(builder, LIST.bytes + capacity.low * SLOT, type, at)
  setLength(builder, list, integer(0))
  builder.add(
    `(i32.store offset=${LIST.items} ${as32(list)} (i32.add ${as32(list)} (i32.const ${LIST.bytes})))`,
  )
  builder.add(`(i32.store offset=${LIST.capacity} ${as32(list)} (i32.const ${capacity.low}))`)
  return list
}

/** Adds an item to a list that is known to have room for it. */
export function appendInPlace(
  builder: FunctionBuilder,
  list: EmittedValue,
  item: EmittedValue,
  length = builder.hold(lengthOf(list)),
): void {
  store(builder, itemSlot(list, length), item)
  setLength(builder, list, add(length, integer(1)))
}

export function append(builder: FunctionBuilder, list: EmittedValue, item: EmittedValue, at: number): void {
  const length = builder.hold(lengthOf(list))
  builder.when(`(i32.eq ${as32(length)} (i32.load offset=${LIST.capacity} ${as32(list)}))`, () => {
    if (builder.isQuick) growInPlace(builder, list, length, at)
    else builder.add(builder.helper('grow', [list, add(length, integer(1))], at))
  })
  appendInPlace(builder, list, item, length)
}

/** As the helper `grow`. Around a call, however rare, the engine moves every variable out of its register. */
function growInPlace(builder: FunctionBuilder, list: EmittedValue, length: EmittedValue, at: number): void {
  const capacity = builder.hold(
    computed(`(i64.add (i64.shl ${length.code} (i64.const 1)) (i64.const 4))`, SMALL),
  )
  const items = cut(builder, bytesOf(capacity), at)
  const left = builder.variable(length)
  builder.loop((end) => {
    builder.add(`(br_if ${end} ${isFalse(left)})`)
    builder.set(left, subtract(left, integer(1)).code)
    builder.add(
      `(i64.store (i32.add ${as32(items)} ${bytesOf(left)}) (i64.load ${itemSlot(list, left).base}))`,
    )
  })
  builder.add(`(i32.store offset=${LIST.items} ${as32(list)} ${as32(items)})`)
  builder.add(`(i32.store offset=${LIST.capacity} ${as32(list)} ${as32(capacity)})`)
}
