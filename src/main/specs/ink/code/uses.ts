import { argumentCount, isOperator, type InkPart } from './parts'
import type { InkProgram } from './program'

/** The instruction that takes a value off the stack, and how many values lie above it then. */
export interface ValueUse {
  user: InkPart
  above: number
}

/** What becomes of the value pushed at `address`. Undefined if that cannot be told. */
export function useOf(program: InkProgram, address: number): ValueUse | undefined {
  let [above, strings] = [0, 0]
  for (const part of program.after(address)) {
    if (part.op === 'begin-string') strings++
    else if (part.op === 'end-string') above += Number(--strings === 0)
    else if (strings === 0 && part.op !== 'end-expression' && part.op !== 'thread') {
      const taken = operandCount(part)
      if (taken === undefined || taken > above) return { user: part, above }
      above += 1 - taken
    }
  }
  return undefined
}

/** Whether all that matters of the value pushed at `address` is that it is true or false. */
export function isOnlyTested(program: InkProgram, address: number): boolean {
  const use = useOf(program, address)
  if (!use) return false
  const { user, above } = use
  if (user.op === 'choice') return above === 0 && user.hasCondition
  if (user.op === 'divert') return above === 0 && user.isConditional
  return isOperator(user, '!', '&&', '||')
}

/** How many values the rest of an expression takes from below the one pushed at `address`. */
export function operandsNeededBelow(program: InkProgram, address: number): number {
  let [needed, use] = [0, useOf(program, address)]
  for (; use; use = useOf(program, use.user.address)) {
    const { user, above } = use
    const taken = operandCount(user)
    if (taken !== undefined) needed += taken - above - 1
    else if (user.op === 'choice') return needed + user.texts
    else if (user.op === 'divert' && !user.isConditional)
      return needed + Math.max(0, (argumentCount(user) ?? 0) - above - 1)
    else break
  }
  return needed
}

/** For an instruction that leaves one value in place of its operands. */
function operandCount(part: InkPart): number | undefined {
  if (['text', 'value', 'target', 'read', 'pointer', 'count'].includes(part.op)) return 0
  if (part.op === 'operator') return part.operands
  return part.op === 'divert' && part.kind === 'function' ? argumentCount(part) : undefined
}
