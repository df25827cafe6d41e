/** The list methods that take an arrow function. Its body is written into the loop. */
import type { NodeOf } from '../tree'
import { compare } from './arithmetic'
import { emitInline } from './calls'
import { emitValue } from './expressions'
import type { FunctionBuilder } from './function-builder'
import { beginWalk, countUp } from './loops'
import { appendInPlace, guardIndex, itemSlot, itemTypeOf, lengthOf, load, newList } from './memory'
import { emitSort } from './sort'
import { takeTurn } from './turns'
import { SMALL, integer, isFalse, isTrue, type EmittedValue } from './values'

export function emitIteration(builder: FunctionBuilder, node: NodeOf<'iteration'>): EmittedValue {
  const { name, arrow, operands, type, at } = node
  const given = builder.hold(emitValue(builder, operands[0]))
  if (name === 'sort') return emitSort(builder, node, given)
  const list = beginWalk(builder, given, arrow.body, at)

  // As in JavaScript, items that the arrow function adds are not visited.
  const length = builder.hold(lengthOf(list))
  const result =
    name === 'map' || name === 'filter'
      ? newList(builder, length, type, at)
      : builder.variable(
          integer({ some: 0, every: 1, findIndex: -1 }[name]),
          name === 'findIndex' ? { ...SMALL, low: -1 } : { low: 0, high: 1 },
        )
  const index = builder.variable(integer(0), SMALL)
  countUp(builder, index, length, (end) => {
    const stopIf = (test: string, answer: EmittedValue): void => {
      builder.when(test, () => {
        builder.set(result, answer.code)
        builder.add(`(br ${end})`)
      })
    }
    if (!list.header && !builder.assembly.plan.isInert(arrow.body)) {
      // The list may have shrunk. JavaScript then skips what is gone, or gives undefined, which does not exist here.
      if (name === 'map' || name === 'findIndex') guardIndex(builder, list, index, at)
      else builder.add(`(br_if ${end} ${compare('>=', index, lengthOf(list)).test!})`)
    }
    if (!list.header) takeTurn(builder, at)
    const item = builder.hold(load(builder, itemSlot(list, index), itemTypeOf(operands[0].type)))
    const answer = emitInline(builder, arrow, [item, { ...index, form: 'fixed' }], true)
    if (name === 'map') appendInPlace(builder, result, answer, index)
    else if (name === 'filter') builder.when(isTrue(answer), () => appendInPlace(builder, result, item))
    else if (name === 'every') stopIf(isFalse(answer), integer(0))
    else stopIf(isTrue(answer), name === 'some' ? integer(1) : index)
  })
  return { ...result, form: 'fixed' }
}
