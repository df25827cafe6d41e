import type { Comparator } from '#shared/model/comparator'
import type { Scalar } from '#shared/model/game/inputs'
import type { ReadingInfo } from '#shared/model/game/result'
import type { Place } from '#shared/model/problem'

export type Statistic = 'rate' | 'mean' | 'meanMilli' | 'stdev' | 'percentile'
export type Operator = '+' | '-' | '*' | '/' | '%' | 'min' | 'max'
export type PlayFunction =
  '!' | '&&' | '||' | '??' | '?:' | 'abs' | 'floor' | 'ceil' | 'round' | 'sum' | 'includes'

/** Arithmetic over figures that are each taken over many plays. */
export type Formula =
  | { kind: 'number'; value: number }
  | { kind: 'knob'; name: string }
  | Aggregate
  | { kind: 'abs' | 'floor'; operand: Formula }
  | { kind: 'operation'; operator: Operator; left: Formula; right: Formula }

export interface Aggregate {
  kind: 'aggregate'
  statistic: Statistic
  /** Of a percentile, from 0 to 100. */
  percent?: number
  measure: Measure
}

/** What an aggregate takes from each play. */
export interface Measure {
  /** The same for measures that take the same. */
  key: string
  of: FormulaExpression
  where?: FormulaExpression
  by?: FormulaExpression
}

/** A value of one play. */
export type FormulaExpression = { text: string; place: Place } & (
  | { kind: 'constant'; value: Scalar | null }
  | { kind: 'output'; name: string }
  /** `value` is the declared one, which shows its type. */
  | { kind: 'knob'; name: string; value: Scalar }
  /** A record's field, or a list's length or item. */
  | { kind: 'member'; owner: FormulaExpression; key: string }
  | { kind: 'apply'; operator: Operator | Comparator | PlayFunction; operands: FormulaExpression[] }
)

export interface Reading {
  info: ReadingInfo
  formula: Formula
  place: Place
  /** The spec has no `readings`, so this one was made for an output. */
  isDefault?: true
  /** Its value on each resample of the seeds is wanted, for figures that rest on several points. */
  keepsResamples?: boolean
}

export function measureOf(of: FormulaExpression, where?: FormulaExpression, by?: FormulaExpression): Measure {
  return { key: JSON.stringify([of, where, by], withoutSpelling), of, where, by }
}

/** Nor does a knob's declared value belong to it, since that may differ from version to version. */
function withoutSpelling(key: string, value: unknown): unknown {
  if (key === 'text' || key === 'place') return undefined
  const expression = value as FormulaExpression | undefined
  return expression?.kind === 'knob' ? { knob: expression.name } : value
}

/** The formula and all that is inside it, from left to right. */
export function partsOf(formula: Formula): Formula[] {
  if ('operand' in formula) return [formula, ...partsOf(formula.operand)]
  return formula.kind === 'operation'
    ? [formula, ...partsOf(formula.left), ...partsOf(formula.right)]
    : [formula]
}

export function aggregatesIn(formula: Formula): Aggregate[] {
  return partsOf(formula).filter((part) => part.kind === 'aggregate')
}

/** The parameters and cells that it uses, over all plays or in each. */
export function knobsIn(formula: Formula): string[] {
  const within = (part: FormulaExpression | undefined): string[] => {
    if (part?.kind === 'apply') return part.operands.flatMap(within)
    if (part?.kind === 'member') return within(part.owner)
    return part?.kind === 'knob' ? [part.name] : []
  }
  return partsOf(formula).flatMap((part) => {
    if (part.kind === 'aggregate')
      return [part.measure.of, part.measure.where, part.measure.by].flatMap(within)
    return part.kind === 'knob' ? part.name : []
  })
}

export function isMean({ statistic }: Aggregate): boolean {
  return statistic === 'mean' || statistic === 'meanMilli'
}

/** A rate or a mean: a sum over a count. */
export function isSum(aggregate: Aggregate): boolean {
  return aggregate.statistic === 'rate' || isMean(aggregate)
}

/** A rate is counted in thousandths. */
export function scaleOf({ statistic }: Aggregate): number {
  return statistic === 'rate' || statistic === 'meanMilli' ? 1000 : 1
}

/** The output that this is the rate or mean of, over all plays and with no more to it. */
export function plainOutputOf(formula: Formula): string | undefined {
  if (formula.kind !== 'aggregate' || !isSum(formula)) return undefined
  const { of, where, by } = formula.measure
  return of.kind === 'output' && !where && !by ? of.name : undefined
}

/** What 100% comes to: 1000 for a rate and for `1000 * rate(a) / rate(b)`, but 1 for `rate(a) / rate(b)`. */
export function fullScaleOf(formula: Formula): number {
  switch (formula.kind) {
    case 'number':
      return formula.value === 100 || formula.value === 1000 ? formula.value : 1
    case 'knob':
      return 1
    case 'aggregate':
      return scaleOf(formula)
    case 'abs':
    case 'floor':
      return fullScaleOf(formula.operand)
    case 'operation': {
      const [left, right] = [fullScaleOf(formula.left), fullScaleOf(formula.right)]
      if (formula.operator === '*') return left * right
      return formula.operator === '/' ? left / right : Math.max(left, right)
    }
  }
}
