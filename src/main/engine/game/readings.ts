import type { ReadingEstimate } from '#shared/model/estimate'
import { ProblemError } from '#shared/model/problem'
import { estimate, estimateWithGroups, Estimator, type Evidence } from '../estimates/estimate'
import { resamplesOf } from '../estimates/resample'
import { withTrainingLuck } from '../estimates/training-luck'
import { checkTypes } from '../formulas/check-types'
import { evaluate, evaluateInIntegers } from '../formulas/evaluate'
import {
  aggregatesIn,
  isSum,
  partsOf,
  scaleOf,
  type Aggregate,
  type Formula,
  type Reading,
} from '../formulas/formula'
import { floorDivide, roundDown, roundUp } from '../statistics/integers'
import { ALPHA, roundedMeanInterval, wilsonPermille, type Interval } from '../statistics/intervals'
import { criticalT } from '../statistics/student'
import { isWholeTally, joinTallies, momentsOf, type Moments } from '../statistics/tally'
import type { Game } from './game'
import type { Sample } from './sample'

export interface ReadingValue {
  estimate: ReadingEstimate
  /** By the integer method. */
  integer: number | null
  /** In integers too. Only a plain rate or mean has one. */
  interval?: Interval
  /** Only if the reading keeps them. */
  resamples?: Float32Array
}

export function readingValue(game: Game, reading: Reading, sample: Sample): ReadingValue {
  checkReading(game, reading, sample)
  const estimate = estimateWithGroups(reading.formula, sample)
  if (aggregatesIn(reading.formula).length === 0) estimate.plays = sample.seedCount
  return {
    estimate,
    integer: integerReading(reading.formula, sample, estimate.value),
    interval: integerInterval(reading, sample, estimate),
    ...(reading.keepsResamples &&
      !sample.isExact &&
      !sample.coverage && { resamples: resampled(reading.formula, sample) }),
  }
}

function resampled(formula: Formula, sample: Sample): Float32Array {
  const resamples = resamplesOf(sample.seedGroups, ALPHA)
  const valueWith = new Estimator(formula, sample).reweigher()
  return Float32Array.from((sample.isTrained ? withTrainingLuck(resamples) : resamples).map(valueWith))
}

/** Every division rounds down. A formula that has decimals in it, or that then divides by 0, is its estimate rounded down. */
export function integerReading(
  formula: Formula,
  evidence: Evidence,
  estimated: number | null,
): number | null {
  if (estimated === null) return null
  const exact = evaluateInIntegers(formula, {
    knob: (name) => Number(evidence.knob(name)),
    aggregate(aggregate) {
      if (evidence.coverage) return wholeWeighed(aggregate, evidence)
      const moments = wholeMomentsOf(aggregate, evidence)
      return moments && floorDivide(BigInt(scaleOf(aggregate)) * moments.sum, BigInt(moments.count))
    },
  })
  return exact === undefined ? roundDown(estimated) : Number(exact)
}

/** Throws if the formula is at fault at this point, as opposed to the plays giving it nothing to go on. */
export function checkReading(game: Game, { info, formula, place }: Reading, sample: Sample): void {
  // A script's output may only now have turned up.
  checkTypes(formula, sample.outputs.list())
  const fail = (code: string, what: string, hint: string): never => {
    const message = `The reading "${info.name}" ${what}${sample.where && ` at ${sample.where}`}.`
    throw new ProblemError({ code, message, hint, ...place })
  }
  const scope = { aggregate: () => NaN, knob: (name: string) => Number(sample.knob(name)) }
  if (divisorsIn(formula).some((divisor) => evaluate(divisor, scope) === 0)) {
    fail('reading-division-by-zero', 'divides by zero', 'Guard the divisor, as in max(1, divisor).')
  }
  if (!game.script && !Number.isSafeInteger(integerReading(formula, sample, 0))) {
    fail('reading-overflow', 'passes 2^53', 'Scale it down with a division.')
  }
}

function divisorsIn(formula: Formula): Formula[] {
  return partsOf(formula).flatMap((part) =>
    part.kind === 'operation' && (part.operator === '/' || part.operator === '%') ? part.right : [],
  )
}

function wholeWeighed(aggregate: Aggregate, evidence: Evidence): bigint | undefined {
  const isWhole = isWholeTally(joinTallies(evidence.summaryOf(aggregate.measure).tallies))
  const { value } = estimate(aggregate, evidence)
  return isSum(aggregate) && isWhole && value !== null ? BigInt(roundDown(value)) : undefined
}

function wholeMomentsOf(aggregate: Aggregate, evidence: Evidence): Moments | undefined {
  const { plays, tallies } = evidence.summaryOf(aggregate.measure)
  const tally = joinTallies(tallies)
  return isSum(aggregate) && plays > 0 && isWholeTally(tally) ? momentsOf(tally) : undefined
}

function integerInterval(
  { info, formula }: Reading,
  sample: Sample,
  { low, high }: ReadingEstimate,
): Interval | undefined {
  if (info.output === undefined || formula.kind !== 'aggregate' || low === null || high === null)
    return undefined
  const moments = !sample.coverage && wholeMomentsOf(formula, sample)
  if (!moments || sample.isExact || sample.summaryOf(formula.measure).isPooled)
    return { low: roundDown(low), high: roundUp(high) }
  if (formula.statistic === 'rate') return wilsonPermille(Number(moments.sum), moments.count)
  return roundedMeanInterval(moments, criticalT(ALPHA, moments.count - 1), scaleOf(formula))
}
