import { Divert } from 'inkjs/engine/Divert'
import { Command, commandOf } from './instructions'
import { NOWHERE, type InkProgram } from './program'
import { isOnlyTested } from './uses'

/** What the story does with the result of an EXTERNAL that has no fallback. */
export type ExternalUse = 'ignored' | 'printed' | 'tested' | 'computed'

export interface ExternalCall {
  name: string
  use: ExternalUse
}

/** The calls that only the game can answer, by address. */
export function findExternalCalls(program: InkProgram): Map<number, ExternalCall> {
  const calls = new Map<number, ExternalCall>()
  program.code.forEach((instruction, address) => {
    if (
      instruction instanceof Divert &&
      instruction.isExternal &&
      program.targetOf(instruction) === NOWHERE
    ) {
      calls.set(address, { name: instruction.targetPathString ?? '', use: useOf(program, address) })
    }
  })
  return calls
}

function useOf(program: InkProgram, address: number): ExternalUse {
  const consumer = commandOf(program.near(address, 1))
  if (consumer === Command.PopEvaluatedValue) return 'ignored'
  if (consumer === Command.EvalOutput) return isInString(program, address) ? 'computed' : 'printed'
  return isOnlyTested(program, address) ? 'tested' : 'computed'
}

/** A string ends on the line where it starts. */
function isInString(program: InkProgram, address: number): boolean {
  for (let at = address; at !== NOWHERE; at = program.next(at)) {
    const command = commandOf(program.code[at])
    if (command === Command.BeginString) return false
    if (command === Command.EndString) return true
  }
  return false
}
