import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { Instruction } from '../language/program'
import { assignmentsOf, inputsOf, overwrittenBy, partsOf } from '../language/walk'

/** In the time of a plain instruction. */
const COST = { call: 2, operator: 0.5, filter: 2, variableMoved: 0.25 } as const

/** Roughly how long an instruction takes. Budgets are counted in this, so that they mean much the same in every story. */
export function costOf({ facts }: AnalysedProgram, instruction: Instruction): number {
  const assignments = assignmentsOf(instruction)
  const moved = assignments.length + overwrittenBy(instruction).length
  let cost = 1 + moved * COST.variableMoved + ('among' in instruction ? COST.filter : 0)
  for (const part of partsOf([...inputsOf(instruction), ...assignments.map(([, value]) => value)])) {
    if (part.kind === 'offered') cost += COST.filter
    else if (part.kind === 'call' && !facts.fixedValueOf(part))
      cost += facts.operatorOf(part) ? COST.operator : COST.call
  }
  return Math.floor(cost)
}
