import type { Library, StoryFunction } from '../../../engine/story/language/library'
import type { Value } from '../../../engine/story/language/values'
import { chanceFor } from './chance'
import { InkList, type ListTable } from './lists'
import { misuse, operatorsFor } from './operators'
import { DivertTarget, inkError, isInteger, isTrue, listed, print, VOID, WholeFloat } from './values'

/** The functions in capitals are Ink's own. The others serve the lowering. */
export function libraryFor(lists: ListTable): Library {
  const functions: Record<string, StoryFunction> = {
    ...operatorsFor(lists),
    ...chanceFor(lists),
    LIST_ITEM: {
      fails: true,
      apply([origin, value]) {
        const item = isInteger(value) && lists.itemOf(print(origin), value)
        if (item) return item
        throw misuse(print(origin), [value])
      },
    },
    LIST_RANGE: {
      fails: true,
      apply(args) {
        const [list, from, to] = args
        if (!(list instanceof InkList) || args.includes(VOID)) throw misuse('LIST_RANGE', args)
        if (list.items.length === 0) return lists.empty
        const least = boundOf(from, 'least') ?? 0
        const most = boundOf(to, 'greatest') ?? Infinity
        return lists.between(list, least, most)
      },
    },
    /** What a variable holds after an assignment: an empty list takes the origins of the list that it replaces. */
    replacing: {
      apply(args) {
        const value = args[0]
        const old = args[1]
        const isEmptied = value instanceof InkList && value.items.length === 0 && old instanceof InkList
        return isEmptied ? lists.emptied(old) : value
      },
    },
    pathOf: {
      fails: true,
      apply([value]) {
        if (value instanceof DivertTarget) return value.path
        throw inkError(`A divert target is needed here, but the value is "${print(value)}".`)
      },
    },
    fail: {
      fails: true,
      apply([message]) {
        throw inkError(print(message))
      },
    },
    isSet: { apply: (args) => args[0] !== undefined },
  }
  return {
    functions,
    isTrue,
    print,
    list: listed,
    quote: (value) => String(listed(value)),
    errorCode: 'ink-runtime-error',
  }
}

function boundOf(bound: Value, end: 'least' | 'greatest'): number | undefined {
  if (bound instanceof InkList) return bound[end]?.value
  if (bound instanceof WholeFloat) return bound.value
  return isInteger(bound) ? bound : undefined
}
