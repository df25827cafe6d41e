import { constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Instruction } from '../../../engine/story/language/program'
import { assignmentsOf, overwrittenBy } from '../../../engine/story/language/walk'

/** Gets an expression whose parts have been rewritten, and the same as it was before. */
type Rewrite = (expression: Expression, original: Expression) => Expression

/** It knows only the instructions and expressions that Ink is lowered to. */
export function rewritten(instruction: Instruction, rewrite: Rewrite): Instruction {
  const of = (original: Expression): Expression => {
    if (original.kind === 'call') return rewrite({ ...original, args: original.args.map(of) }, original)
    if (original.kind !== 'choose') return rewrite(original, original)
    return rewrite(
      { ...original, test: of(original.test), yes: of(original.yes), no: of(original.no) },
      original,
    )
  }
  if ('value' in instruction) return { ...instruction, value: of(instruction.value) }
  if (instruction.op === 'branch') return { ...instruction, test: of(instruction.test) }
  if (instruction.op !== 'call') return instruction
  return { ...instruction, args: instruction.args.map(([variable, value]) => [variable, of(value)]) }
}

/** What an instruction changes, each as the expression that would read it, with the new value. */
export function changesOf(instruction: Instruction): [target: Expression, value: Expression][] {
  if (instruction.op === 'store')
    return [[{ kind: 'load', reference: instruction.reference }, instruction.value]]
  if (instruction.op === 'end-text')
    return overwrittenBy(instruction).map((into) => [read(into), constant('')])
  return assignmentsOf(instruction).map(([variable, value]) => [read(variable), value])
}
