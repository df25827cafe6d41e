import { closureOf, entryOf } from '#shared/model/collections'
import type { Library, StoryFunction } from '../../../engine/story/language/library'
import type { Expression, Instruction, StoryProgram, Variable } from '../../../engine/story/language/program'
import type { Value } from '../../../engine/story/language/values'
import { partsOf } from '../../../engine/story/language/walk'
import { InkList, type ListTable } from '../library/lists'
import { changesOf, rewritten } from './rewrite'
import { pathKind, Kinds } from './kinds'

const safeName = (name: string): string => `${name} (cannot fail)`

/**
 * Takes out what the kinds of values show to be needless: checks that cannot fail, diverts that no variable can hold,
 * and the care for the origins of empty lists. All of these would keep alive variables that make no difference.
 */
export function narrow(
  program: StoryProgram,
  library: Library,
  lists: ListTable,
  given: readonly [Variable, Value][],
): { program: StoryProgram; library: Library } {
  const kinds = new Kinds(program, library, lists, given)
  const showOrigins = findShownOrigins(program, kinds)
  const functions: Record<string, StoryFunction> = { ...library.functions }

  const simplify = (expression: Expression, original: Expression): Expression => {
    if (expression.kind !== 'call' || original.kind !== 'call') return expression
    const [value, old] = expression.args as [Expression, Expression]
    const [given] = original.args as [Expression]
    if (expression.name === 'replacing') {
      const isFull = value.kind === 'value' && value.value instanceof InkList && value.value.items.length > 0
      const isShown = kinds.variablesIn(old).some((variable) => showOrigins.has(variable))
      return isShown && !isFull && kinds.of(given).has('list') ? expression : value
    }
    const called = library.functions[expression.name]!
    if (!called.fails || kinds.mayFail(original)) return expression
    functions[safeName(expression.name)] ??= { ...called, fails: false, writtenAs: expression.name }
    return { ...expression, name: safeName(expression.name) }
  }

  const withoutDeadCases = (instruction: Instruction): Instruction => {
    if (instruction.op !== 'switch' || instruction.value.kind !== 'call') return instruction
    const held = kinds.of(instruction.value.args[0]!)
    return { ...instruction, cases: instruction.cases.filter(([path]) => held.has(pathKind(String(path)))) }
  }

  const code = program.code.map((instruction) => rewritten(withoutDeadCases(instruction), simplify))
  return { program: { ...program, code }, library: { ...library, functions } }
}

/** The variables whose value may come to a LIST_ALL or LIST_INVERT, which alone can see an empty list's origins. */
function findShownOrigins({ code }: StoryProgram, kinds: Kinds): Set<Variable> {
  const shown: Variable[] = []
  const sources = new Map<Variable, Variable[]>()
  const readBy = (expression: Expression): Variable[] =>
    partsOf([expression]).flatMap((part) => kinds.variablesIn(part))
  for (const instruction of code) {
    rewritten(instruction, (expression) => {
      if (expression.kind === 'call' && ['LIST_ALL', 'LIST_INVERT'].includes(expression.name))
        shown.push(...readBy(expression))
      return expression
    })
    for (const [target, value] of changesOf(instruction)) {
      if (!kinds.of(value).has('list')) continue
      for (const variable of kinds.variablesIn(target))
        entryOf(sources, variable, () => []).push(...readBy(value))
    }
  }
  return closureOf(shown, (variable) => sources.get(variable) ?? [])
}
