import type { Divert, InkPart } from './parts'
import type { InkProgram } from './program'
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
  for (const part of program.code) {
    if (isExternalCall(part) && !part.target)
      calls.set(part.address, { name: part.name, use: useOfResult(program, part.address) })
  }
  return calls
}

export function isExternalCall(part: InkPart): part is Divert {
  return part.op === 'divert' && part.externalOperands !== undefined
}

export function useOfResult(program: InkProgram, address: number): ExternalUse {
  const user = program.near(address, 1)?.op
  if (user === 'discard') return 'ignored'
  if (user === 'print') return isInString(program, address) ? 'computed' : 'printed'
  return isOnlyTested(program, address) ? 'tested' : 'computed'
}

/** A string ends on the line where it starts. */
function isInString(program: InkProgram, address: number): boolean {
  for (const { op } of program.after(address)) {
    if (op === 'begin-string' || op === 'end-string') return op === 'end-string'
  }
  return false
}
