/** Tells the divisions that lose nothing, or that round on purpose, from the rest. */
import { commonDivisor } from '#shared/model/decimal'
import type { ArithmeticOperator, RulesExpression, NodeOf } from '../tree'

type Division = NodeOf<'arithmetic'>

/** Gives the number that a literal or a constant variable stands for. */
export type NumberOf = (value: RulesExpression) => number | undefined

/** Whether two expressions are written alike and draw nothing. */
export function isSame(a: RulesExpression, b: RulesExpression): boolean {
  const label = labelOf(a)
  if (label === undefined || a.kind !== b.kind || label !== labelOf(b)) return false
  return a.operands.every((operand: RulesExpression, at) => isSame(operand, b.operands[at]!))
}

function labelOf(node: RulesExpression): unknown {
  if (node.kind === 'constant') return node.value
  if (node.kind === 'variable') return node.variable
  if (node.kind === 'input') return node.index
  if (node.kind === 'arithmetic') return node.operator
  if (node.kind === 'field') return node.name
  return node.kind === 'index' ? '[]' : undefined
}

/** The operands of a chain such as `a * b * c`, or the value alone if it is no such chain. */
export function chainOf(value: RulesExpression, ...operators: ArithmeticOperator[]): RulesExpression[] {
  const isLink = value.kind === 'arithmetic' && operators.includes(value.operator)
  return isLink ? value.operands.flatMap((operand) => chainOf(operand, ...operators)) : [value]
}

export function isExact({ operands: [dividend, divisor] }: Division, numberOf: NumberOf): boolean {
  const number = numberOf(divisor)
  if (number !== undefined && knownFactor(dividend, numberOf) % number === 0) return true
  const factors = chainOf(dividend, '*')
  if (factors.some((factor) => isSame(factor, divisor))) return true
  // n * (n + 1) / 2
  const isNext = (a: RulesExpression, b: RulesExpression): boolean => {
    const [first, second, third] = chainOf(b, '+', '-')
    return second !== undefined && !third && isSame(a, first!) && numberOf(second) === 1
  }
  return number === 2 && factors.some((a) => factors.some((b) => isNext(a, b)))
}

/** A number that surely divides the value. */
function knownFactor(value: RulesExpression, numberOf: NumberOf): number {
  if (value.kind !== 'arithmetic' || value.operator === '/') return numberOf(value) ?? 1
  const [a, b] = value.operands.map((operand) => knownFactor(operand, numberOf)) as [number, number]
  if (value.operator !== '*') return commonDivisor(a, b)
  return Number.isSafeInteger(a * b) ? a * b : a
}

/** `(a + b - 1) / b`, `(a + b / 2) / b` and `(2 * a + b) / (2 * b)`, or the same with `b` worked out: `(a + 9) / 10`. */
export function roundsOnPurpose({ operands: [dividend, divisor] }: Division, numberOf: NumberOf): boolean {
  if (dividend.kind !== 'arithmetic') return false
  const terms = chainOf(dividend, '+', '-')
  const number = numberOf(divisor)
  const isHalf = (term: RulesExpression): boolean =>
    term.kind === 'arithmetic' && term.operator === '/' && isSame(term.operands[0], divisor)
  const roundsUp = terms.some((term) => isSame(term, divisor)) && terms.some((term) => numberOf(term) === 1)
  if (roundsUp || terms.some(isHalf)) return true
  if (dividend.operator !== '+') return false
  const added = dividend.operands[1]
  if (number !== undefined) return [number - 1, number / 2].includes(numberOf(added) ?? NaN)
  const factors = chainOf(divisor, '*')
  return factors.some((factor) => numberOf(factor) === 2) && factors.some((factor) => isSame(factor, added))
}
