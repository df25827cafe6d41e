import { ControlCommand } from 'inkjs/engine/ControlCommand'
import { Glue } from 'inkjs/engine/Glue'
import { InkList } from 'inkjs/engine/InkList'
import type { InkObject } from 'inkjs/engine/Object'
import { Tag } from 'inkjs/engine/Tag'
import { DivertTargetValue, IntValue, ListValue, Value, VariablePointerValue } from 'inkjs/engine/Value'
import { entryOf } from '#shared/model/collections'
import type { StoryValue } from '#shared/model/kinds/story/outline'

/** Numbers Ink's values, so that equal ones have one id. */
export class ValueTable {
  private readonly ids = new Map<string, number>()
  private readonly idsOfKept = new Map<InkObject, number>()
  private readonly kept: InkObject[] = []
  private readonly emptied = new Map<number, number>()

  idOf(value: InkObject): number {
    const known = this.idsOfKept.get(value)
    if (known !== undefined) return known
    const key = keyOf(value)
    const id = this.ids.get(key) ?? this.kept.length
    if (id === this.kept.length) {
      this.ids.set(key, id)
      this.idsOfKept.set(value, id)
      this.kept.push(value)
    }
    return id
  }

  at(id: number): InkObject {
    return this.kept[id]!
  }

  isAtLeast(id: number, least: number): boolean {
    const value = this.at(id)
    return value instanceof IntValue && value.value! >= least
  }

  /** The id of the empty list with the same origins, or undefined if this is no list. */
  emptiedId(id: number): number | undefined {
    const value = this.at(id)
    if (!(value instanceof ListValue)) return undefined
    return entryOf(this.emptied, id, () => {
      const empty = new InkList()
      empty.SetInitialOriginNames(value.value!.originNames)
      return this.idOf(new ListValue(empty))
    })
  }
}

export function showValue(value: InkObject): StoryValue {
  if (value instanceof IntValue && Number.isSafeInteger(value.value)) return value.value!
  if (value instanceof ListValue) return `(${value.toString()})`
  if (value instanceof DivertTargetValue) return `-> ${value.targetPath.toString()}`
  return value instanceof Value ? value.toString() : ''
}

function keyOf(value: InkObject): string {
  if (value instanceof ListValue) return listKey(value.value!)
  if (value instanceof VariablePointerValue) return `ref ${value.contextIndex} ${value.variableName}`
  if (value instanceof Value) return `${value.valueType} ${value.toString()}`
  if (value instanceof ControlCommand) return `command ${value.commandType}`
  if (value instanceof Tag) return `tag ${value.text}`
  return value instanceof Glue ? 'glue' : 'void'
}

/** The order in which items came only breaks ties between lists, so the sort is stable and by value alone. */
function listKey(list: InkList): string {
  const items = [...list].sort(([, first], [, second]) => first - second)
  return `list ${[...new Set(list.originNames)].join()} ${items.map(([item]) => item).join()}`
}
