import { InkListItem } from 'inkjs/engine/InkList'
import type { InkObject } from 'inkjs/engine/Object'
import { IntValue, ListValue, StringValue } from 'inkjs/engine/Value'
import { Command, commandOf, parentOf } from '../code/instructions'
import type { Slots } from '../code/slots'
import type { SlotStore } from './store'
import { showValue, type ValueTable } from './values'

/** A random pick among equally likely outcomes. */
export interface Draw {
  outcomes: number
  /** How many values it takes from the stack. */
  operands: number
  resultOf(outcome: number): InkObject
}

export interface DrawContext {
  slots: Slots
  store: SlotStore
  values: ValueTable
}

/** The draw that an instruction is about to make. Undefined leaves it to inkjs, which reports bad operands. */
export function drawAt(
  instruction: InkObject,
  stack: readonly InkObject[],
  context: DrawContext,
): Draw | undefined {
  const [below, top] = [stack.at(-2), stack.at(-1)]
  if (commandOf(instruction) === Command.ListRandom)
    return top instanceof ListValue ? drawItem(top) : undefined
  if (!(below instanceof IntValue && top instanceof IntValue)) return undefined
  if (commandOf(instruction) === Command.Random) return drawNumber(below.value!, top.value!)
  return drawAlternative(instruction, top.value!, context)
}

function drawNumber(least: number, most: number): Draw | undefined {
  const outcomes = most - least + 1
  if (outcomes < 1 || !Number.isSafeInteger(outcomes)) return undefined
  return { outcomes, operands: 2, resultOf: (outcome) => new IntValue(least + outcome) }
}

function drawItem(list: ListValue): Draw | undefined {
  const items = [...list.value!].sort(([, first], [, second]) => first - second)
  if (items.length === 0) return undefined
  return {
    outcomes: items.length,
    operands: 1,
    resultOf(outcome) {
      const [item, value] = items[outcome]!
      return new ListValue(InkListItem.fromSerializedKey(item), value)
    },
  }
}

/** A shuffle deals each of its alternatives once before it deals any again. */
function drawAlternative(
  instruction: InkObject,
  length: number,
  { slots, store, values }: DrawContext,
): Draw {
  const slot = slots.dealt.get(parentOf(instruction))!
  const id = store.read(slot)
  const dealt =
    id === 0
      ? []
      : showValue(values.at(id - 1))
          .toString()
          .split(',')
          .map(Number)
  const left = Array.from({ length }, (_, index) => index).filter((index) => !dealt.includes(index))
  return {
    outcomes: left.length,
    operands: 2,
    resultOf(outcome) {
      const now = [...dealt, left[outcome]!].sort((first, second) => first - second)
      store.write(slot, left.length === 1 ? 0 : 1 + values.idOf(new StringValue(now.join())))
      return new IntValue(left[outcome]!)
    },
  }
}
