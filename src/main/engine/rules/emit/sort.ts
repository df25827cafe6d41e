import { descendants, type NodeOf } from '../tree'
import { add, compare, extreme, subtract } from './arithmetic'
import { emitInline } from './calls'
import type { FunctionBuilder } from './function-builder'
import { copyOf } from './lists'
import { countUp } from './loops'
import { firstItemOf, guardWritable, itemSlot, itemTypeOf, lengthOf, load, store, withHeader } from './memory'
import { takeTurn } from './turns'
import { integer, isFalse, SMALL, type EmittedValue } from './values'

/** Up to here, insertion beats merging. */
const LONGEST_INSERTION_SORT = 12

const ONE = integer(1)

type Sort = NodeOf<'iteration'>

/** Both sorts are stable, so they agree on every comparison that is consistent. */
export function emitSort(builder: FunctionBuilder, node: Sort, list: EmittedValue): EmittedValue {
  guardWritable(builder, list, node.type, node.at)
  const length = builder.hold(lengthOf(list))
  builder.block((done) => {
    if (cannotSeeLists(builder, node)) {
      builder.when(compare('<=', length, integer(LONGEST_INSERTION_SORT)).test!, () => {
        insertionSort(builder, node, withHeader(builder, list), length)
        builder.add(`(br ${done})`)
      })
    }
    mergeSort(builder, node, list, length)
  })
  return list
}

/** Only then may the list be half sorted while the comparison runs. */
function cannotSeeLists(builder: FunctionBuilder, { arrow: { body } }: Sort): boolean {
  return builder.assembly.plan.isInert(body) && descendants(body).every(({ kind }) => kind !== 'index')
}

function itemAt(
  builder: FunctionBuilder,
  { type }: Sort,
  list: EmittedValue,
  index: EmittedValue,
): EmittedValue {
  return load(builder, itemSlot(list, index), itemTypeOf(type))
}

function isInOrder(
  builder: FunctionBuilder,
  { arrow, at }: Sort,
  earlier: EmittedValue,
  later: EmittedValue,
): EmittedValue {
  takeTurn(builder, at)
  return compare('<=', emitInline(builder, arrow, [earlier, later], true), integer(0))
}

function leaveIf(builder: FunctionBuilder, end: string, condition: EmittedValue): void {
  builder.add(`(br_if ${end} ${condition.test!})`)
}

function insertionSort(builder: FunctionBuilder, node: Sort, list: EmittedValue, length: EmittedValue): void {
  const next = builder.variable(ONE, SMALL)
  countUp(builder, next, length, () => {
    const item = builder.hold(itemAt(builder, node, list, next))
    const gap = builder.variable(next)
    builder.loop((placed) => {
      leaveIf(builder, placed, compare('===', gap, integer(0)))
      const earlier = builder.hold(itemAt(builder, node, list, subtract(gap, ONE)))
      leaveIf(builder, placed, isInOrder(builder, node, earlier, item))
      store(builder, itemSlot(list, gap), earlier)
      builder.set(gap, subtract(gap, ONE).code)
    })
    store(builder, itemSlot(list, gap), item)
  })
}

/** Merges runs of 1, 2, 4… between two copies, so that nothing the comparison does to the list can upset it. */
function mergeSort(builder: FunctionBuilder, node: Sort, list: EmittedValue, length: EmittedValue): void {
  const from = builder.variable(copyOf(builder, node, list, integer(0), length))
  const to = builder.variable(copyOf(builder, node, list, integer(0), length))
  const width = builder.variable(ONE, SMALL)
  builder.loop((sorted) => {
    leaveIf(builder, sorted, compare('>=', width, length))
    const out = builder.variable(integer(0), SMALL)
    builder.loop((passed) => {
      leaveIf(builder, passed, compare('>=', out, length))
      const middle = builder.hold(extreme(builder, 'min', add(out, width), length))
      const end = builder.hold(extreme(builder, 'min', add(middle, width), length))
      mergeRuns(builder, node, { from, to, out, middle, end })
    })
    const spare = builder.hold(from)
    builder.set(from, to.code)
    builder.set(to, spare.code)
    builder.set(width, add(width, width).code)
  })
  const count = extreme(builder, 'min', length, lengthOf(list))
  builder.add(builder.helper('copy', [firstItemOf(list), firstItemOf(from), count]))
}

function mergeRuns(
  builder: FunctionBuilder,
  node: Sort,
  runs: Record<'from' | 'to' | 'out' | 'middle' | 'end', EmittedValue>,
): void {
  const { from, to, out, middle, end } = runs
  const left = builder.variable(out)
  const right = builder.variable(middle, SMALL)
  const move = (index: EmittedValue): void => {
    store(builder, itemSlot(to, out), itemAt(builder, node, from, index))
    builder.set(index, add(index, ONE).code)
    builder.set(out, add(out, ONE).code)
  }
  builder.loop((merged) => {
    leaveIf(builder, merged, compare('>=', out, end))
    builder.block((moved) => {
      builder.block((takeRight) => {
        leaveIf(builder, takeRight, compare('>=', left, middle))
        builder.when(compare('<', right, end).test!, () => {
          const [earlier, later] = [left, right].map((index) =>
            builder.hold(itemAt(builder, node, from, index)),
          )
          builder.add(`(br_if ${takeRight} ${isFalse(isInOrder(builder, node, earlier!, later!))})`)
        })
        move(left)
        builder.add(`(br ${moved})`)
      })
      move(right)
    })
  })
}
