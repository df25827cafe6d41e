import { Divert } from 'inkjs/engine/Divert'
import { digraphOf, reachableFrom, reversed } from '../../story/graph/digraph'
import { CHOICE_RETURN, Command, commandOf, isFunctionCall, isTunnelCall } from './instructions'
import type { InkProgram } from './program'

/** By address, 1 if the tunnel that is running there may still come to a `->->`. */
export function findTunnelReturns(program: InkProgram): Uint8Array {
  const [back, onward] = [program.code.length, program.code.length + 1]
  const successors = program.code.map((instruction, address): readonly number[] => {
    // Where a choice's text goes back to is not known here.
    const leavesText = instruction instanceof Divert && instruction.variableDivertName === CHOICE_RETURN
    if (leavesText || commandOf(instruction) === Command.PopTunnel) return [back]
    const isCall =
      isTunnelCall(instruction) || isFunctionCall(instruction) || program.callsChoiceText(address)
    const ways = program.successorsOf(address).filter((next) => !isCall || next === program.next(address))
    return isTunnelCall(instruction) ? [...ways, onward] : ways
  })
  return reachableFrom(reversed(digraphOf([...successors, [], program.onwardTargets()])), back)
}
