import type { Comparator } from '#shared/model/comparator'
import type { Expression } from '../language/program'
import { UNKNOWN } from '../language/values'
import { operandsOf, partsOf } from '../language/walk'
import { compileExpression } from '../machine/expressions'
import type { Machine } from '../machine/machine'
import { isComparison, NEGATED } from '../proof/ranges'

/** 0 if a test comes out as wanted. Otherwise each part that is in the way adds up to 1, and less the nearer it is. */
export type Distance = () => number

const GAPS: Record<Comparator, (a: number, b: number) => number> = {
  '<': (a, b) => (a < b ? 0 : a - b + 1),
  '<=': (a, b) => Math.max(0, a - b),
  '>': (a, b) => (a > b ? 0 : b - a + 1),
  '>=': (a, b) => Math.max(0, b - a),
  '==': (a, b) => Math.abs(a - b),
  '!=': (a, b) => Number(a === b),
}

export function compileDistance(machine: Machine, test: Expression, holds: boolean): Distance {
  const { facts } = machine.analysed
  const operator = test.kind === 'and' ? '&&' : test.kind === 'or' ? '||' : facts.operatorOf(test)
  const operands = operandsOf(test)
  if (operator === '!') return compileDistance(machine, operands[0]!, !holds)
  if (operator === '&&' || operator === '||') {
    const [left, right] = operands.map((each) => compileDistance(machine, each, holds)) as [
      Distance,
      Distance,
    ]
    return holds === (operator === '&&') ? () => left() + right() : () => Math.min(left(), right())
  }
  // Looking must not roll dice.
  if (partsOf([test]).some((part) => part.kind === 'call' && facts.functionNamed(part.name).usesPlay))
    return () => 0.5
  const whole = compileExpression(machine, test)
  const byTruth = (): number => {
    const value = whole()
    return value === UNKNOWN || machine.isTrue(value) === holds ? 0 : 1
  }
  if (!isComparison(operator) || operands.length !== 2) return guarded(byTruth)
  const [left, right] = [compileExpression(machine, operands[0]!), compileExpression(machine, operands[1]!)]
  const gapOf = GAPS[holds ? operator : NEGATED[operator]]
  return guarded(() => {
    const a = left()
    const b = right()
    if (typeof a !== 'number' || typeof b !== 'number') return byTruth()
    const gap = gapOf(a, b)
    return gap / (gap + 1)
  })
}

/** A part that play would have passed over may fail. */
function guarded(distance: Distance): Distance {
  return () => {
    try {
      return distance()
    } catch {
      return 1
    }
  }
}
