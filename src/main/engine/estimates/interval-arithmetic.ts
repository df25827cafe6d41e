import { ARITHMETIC } from '../formulas/evaluate'
import type { Operator } from '../formulas/formula'
import { spanOf, type Interval } from '../statistics/intervals'

export function operateOn(operator: Operator, left: Interval, right: Interval): Interval | null {
  if ((operator === '/' || operator === '%') && holdsZero(right)) return null
  const corners = (operate: (a: number, b: number) => number): number[] =>
    [left.low, left.high].flatMap((a) => [operate(a, right.low), operate(a, right.high)])
  const wrapsAround = operator === '%' && new Set(corners((a, b) => Math.floor(a / b))).size > 1
  return spanOf(wrapsAround ? [0, right.low, right.high] : corners(ARITHMETIC[operator]))
}

export function holdsZero({ low, high }: Interval): boolean {
  return low <= 0 && high >= 0
}
