import { entryOf } from '#shared/model/collections'
import type { NumberOperator } from '../language/library'
import type { Expression, StoryProgram, Variable } from '../language/program'
import { assignmentsOf, inputsOf, operandsOf } from '../language/walk'
import { isComparison } from '../proof/ranges'
import type { ExpressionFacts } from './expression-facts'
import type { Slice } from './slice'

/** Numbers beyond these bounds all have the same future as the bound itself. */
export interface Bounds {
  least: number
  most: number
}

const EXACT: Bounds = { least: -Infinity, most: Infinity }
/** For a number that is only true or false, or only prints as one word. */
const SIGN: Bounds = { least: -1, most: 1 }

const LOGIC: ReadonlySet<NumberOperator | undefined> = new Set(['!', '&&', '||'] as const)

/**
 * By variable. A counter that only rises, and is only compared with fixed numbers, cannot be told from a higher one once
 * it has passed them all. This is what makes a story with loops and visit counts finite.
 */
export function findBounds(program: StoryProgram, facts: ExpressionFacts, slice: Slice): Bounds[] {
  const bounds = program.variables.map(() => SIGN)
  const sources = new Map<Variable, Set<Variable>>()

  function widen(first: Variable, { least, most }: Bounds): void {
    const due = [first]
    for (const variable of due) {
      const own = bounds[variable]!
      if (least >= own.least && most <= own.most) continue
      bounds[variable] = { least: Math.min(own.least, least), most: Math.max(own.most, most) }
      due.push(...(sources.get(variable) ?? []))
    }
  }

  /** `use` is how finely the value is told apart, or else the variable that it goes into. */
  function visit(expression: Expression, use: Bounds | Variable): void {
    switch (expression.kind) {
      case 'variable':
        if (typeof use !== 'number') return widen(expression.variable, use)
        entryOf(sources, use, () => new Set()).add(expression.variable)
        return widen(expression.variable, bounds[use]!)
      case 'refer':
        return widen(expression.variable, EXACT)
      case 'choose':
        visit(expression.test, SIGN)
        visit(expression.yes, use)
        return visit(expression.no, use)
      case 'and':
      case 'or':
        visit(expression.left, use)
        return visit(expression.right, use)
      default: {
        const operandUse = useOfOperands(expression, use)
        for (const operand of operandsOf(expression)) visit(operand, operandUse)
      }
    }
  }

  function useOfOperands(expression: Expression, use: Bounds | Variable): Bounds | Variable {
    const operator = facts.operatorOf(expression)
    const operands = operandsOf(expression)
    if (LOGIC.has(operator)) return SIGN
    if (isComparison(operator)) {
      const fixed = operands.map((each) => facts.fixedValueOf(each)).find(Boolean)?.value
      if (typeof fixed !== 'number' && typeof fixed !== 'boolean') return EXACT
      return { least: Math.ceil(Number(fixed)) - 1, most: Math.floor(Number(fixed)) + 1 }
    }
    const step = typeof use === 'number' ? facts.stepOf([use, expression]) : undefined
    // What has passed a bound can come back from the side that it moves away from.
    if (step !== undefined) return { least: step > 0 ? -Infinity : -1, most: step < 0 ? Infinity : 1 }
    // A sum or least of counts has passed a number once each of them has.
    return (operator === '+' || operator === 'min') && facts.isCount(expression) ? use : EXACT
  }

  program.code.forEach((instruction, address) => {
    if (!slice.instructions[address]) return
    const isCoarse =
      instruction.op === 'branch' || (instruction.op === 'say' && !slice.inKeptText.has(address))
    for (const input of inputsOf(instruction)) visit(input, isCoarse ? SIGN : EXACT)
    for (const assignment of assignmentsOf(instruction)) {
      if (slice.needs(assignment)) visit(assignment[1], assignment[0])
    }
  })
  return bounds
}
