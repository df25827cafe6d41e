import { isNumeric, type Output } from '#shared/model/game/inputs'
import type { ReadingInfo } from '#shared/model/game/result'
import type { Place } from '#shared/model/problem'
import {
  aggregatesIn,
  measureOf,
  plainOutputOf,
  type Aggregate,
  type FormulaExpression,
  type Formula,
  type Reading,
  type Statistic,
} from './formula'

const UNITS: Partial<Record<Statistic, ReadingInfo['unit']>> = { rate: 'permille', meanMilli: 'milli' }

export function readingOf(name: string, text: string, formula: Formula, place: Place): Reading {
  const unit = (formula.kind === 'aggregate' && UNITS[formula.statistic]) || 'plain'
  const [output, by] = [plainOutputOf(formula), aggregatesIn(formula)[0]?.measure.by?.text]
  const info = {
    name,
    formula: text,
    unit,
    ...(output !== undefined && { output }),
    ...(by !== undefined && { by }),
  }
  return { info, formula, place }
}

/** The rate or mean of an output, or of one field of a record. */
export function plainAggregate(
  statistic: Statistic,
  output: string,
  field?: string,
  place: Place = {},
): Aggregate {
  const owner: FormulaExpression = { kind: 'output', name: output, text: output, place }
  const of: FormulaExpression =
    field === undefined ? owner : { kind: 'member', owner, key: field, text: field, place }
  return { kind: 'aggregate', statistic, measure: measureOf(of) }
}

/** The rate of each boolean, and the mean of each number and list of numbers. */
export function defaultReadings(outputs: readonly Output[], place: Place): Reading[] {
  return outputs.flatMap(({ name, type }) => {
    if (type !== 'boolean' && type !== 'numbers' && !isNumeric(type)) return []
    const formula = plainAggregate(type === 'boolean' ? 'rate' : 'mean', name, undefined, place)
    return { ...readingOf(name, `${formula.statistic}(${name})`, formula, place), isDefault: true }
  })
}
