import { constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Instruction } from '../../../engine/story/language/program'

/** Gets an expression whose parts have been rewritten, and the same as it was before. */
type Rewrite = (expression: Expression, original: Expression) => Expression

/** Like the rest of this file, it knows only the instructions and expressions that Ink is lowered to. */
export function rewritten(instruction: Instruction, rewrite: Rewrite): Instruction {
  const of = (original: Expression): Expression => {
    if (original.kind === 'call') return rewrite({ ...original, args: original.args.map(of) }, original)
    if (original.kind !== 'choose') return rewrite(original, original)
    return rewrite({ ...original, test: of(original.test), yes: of(original.yes), no: of(original.no) }, original)
  }
  if ('value' in instruction) return { ...instruction, value: of(instruction.value) }
  if (instruction.op === 'branch') return { ...instruction, test: of(instruction.test) }
  if (instruction.op !== 'call') return instruction
  return { ...instruction, args: instruction.args.map(([variable, value]) => [variable, of(value)]) }
}

/** An expression and all that it is made of. */
export function partsOf(expression: Expression): Expression[] {
  if (expression.kind === 'call') return [expression, ...expression.args.flatMap(partsOf)]
  if (expression.kind !== 'choose') return [expression]
  return [expression, ...[expression.test, expression.yes, expression.no].flatMap(partsOf)]
}

/** What an instruction changes, each as the expression that would read it, with the new value. */
export function assignmentsOf(instruction: Instruction): [target: Expression, value: Expression][] {
  if (instruction.op === 'set') return [[read(instruction.variable), instruction.value]]
  if (instruction.op === 'store') return [[{ kind: 'load', reference: instruction.reference }, instruction.value]]
  if (instruction.op === 'call') return instruction.args.map(([variable, value]) => [read(variable), value])
  const into = instruction.op === 'end-text' ? instruction.into : undefined
  return into === undefined ? [] : [[read(into), constant('')]]
}
