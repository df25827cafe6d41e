import { floorDivide, roundDown } from '../statistics/integers'
import type { Aggregate, Formula, Operator } from './formula'

/** What a formula can see at one point of a scan. */
export interface FormulaScope<Figure> {
  aggregate(aggregate: Aggregate): Figure
  knob(name: string): number
}

export const ARITHMETIC: Record<Operator, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? NaN : a / b),
  '%': (a, b) => a - b * Math.floor(a / b),
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
}

const INTEGER_ARITHMETIC: Record<Operator, (a: bigint, b: bigint) => bigint | undefined> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0n ? undefined : floorDivide(a, b)),
  '%': (a, b) => (b === 0n ? undefined : a - b * floorDivide(a, b)),
  min: (a, b) => (a < b ? a : b),
  max: (a, b) => (a > b ? a : b),
}

/** With true division. NaN if it divides by zero, or if an aggregate is NaN. */
export function evaluate(formula: Formula, scope: FormulaScope<number>): number {
  switch (formula.kind) {
    case 'number':
      return formula.value
    case 'knob':
      return scope.knob(formula.name)
    case 'aggregate':
      return scope.aggregate(formula)
    case 'abs':
      return Math.abs(evaluate(formula.operand, scope))
    case 'floor':
      return roundDown(evaluate(formula.operand, scope))
    case 'operation':
      return ARITHMETIC[formula.operator](evaluate(formula.left, scope), evaluate(formula.right, scope))
  }
}

/** The integer method, in which every division rounds down. Undefined if a part is not whole, or a divisor is 0. */
export function evaluateInIntegers(
  formula: Formula,
  scope: FormulaScope<bigint | undefined>,
): bigint | undefined {
  switch (formula.kind) {
    case 'number':
    case 'knob': {
      const value = formula.kind === 'number' ? formula.value : scope.knob(formula.name)
      return Number.isSafeInteger(value) ? BigInt(value) : undefined
    }
    case 'aggregate':
      return scope.aggregate(formula)
    case 'abs':
    case 'floor': {
      const value = evaluateInIntegers(formula.operand, scope)
      return formula.kind === 'abs' && value !== undefined && value < 0n ? -value : value
    }
    case 'operation': {
      const [left, right] = [
        evaluateInIntegers(formula.left, scope),
        evaluateInIntegers(formula.right, scope),
      ]
      return left === undefined || right === undefined
        ? undefined
        : INTEGER_ARITHMETIC[formula.operator](left, right)
    }
  }
}
