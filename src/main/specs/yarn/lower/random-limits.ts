import type { CheckedYarn } from '../check/check-yarn'
import { literalOf } from '../check/enums'
import type { Formula } from '../syntax/tree'
import { withoutBrackets } from '../syntax/walk'

export const isRandom = (formula: Formula): boolean => formula.kind === 'call' && formula.name === 'random'

/**
 * For each call of `random()` whose result is only ever held against fixed numbers, at once or from a variable: those
 * numbers. The odds of each test are then exact.
 */
export function findRandomLimits({ formulas, variables }: CheckedYarn): Map<Formula, number[]> {
  const tested = new Map<Formula, number>()
  for (const each of formulas) {
    if (each.kind !== 'binary' || !['<', '<=', '>', '>='].includes(each.operator)) continue
    const sides = [withoutBrackets(each.left), withoutBrackets(each.right)]
    sides.forEach((side, at) => {
      const limit = literalOf(sides[1 - at]!)
      if (typeof limit === 'number') tested.set(side, limit)
    })
  }
  const limits = new Map(
    [...tested].filter(([each]) => isRandom(each)).map(([each, limit]) => [each, [limit]]),
  )
  for (const { values, reads } of variables.values()) {
    if (!reads.every((read) => tested.has(read))) continue
    const all = reads.map((read) => tested.get(read)!)
    for (const call of values.map(withoutBrackets).filter(isRandom)) limits.set(call, all)
  }
  return limits
}
