import type { Estimate } from '#shared/model/estimate'
import { ARITHMETIC, evaluate } from '../formulas/evaluate'
import { aggregatesIn, scaleOf, type Aggregate, type Formula } from '../formulas/formula'
import { CHANCE_NOISE, shareOf, Sum, sumOf, tidy, tidyBeside } from '../statistics/chances'
import { spanOf, type Interval } from '../statistics/intervals'
import { flatten, joinTallies, type FlatTally } from '../statistics/tally'
import type { Evidence } from './estimate'
import { holdsZero, operateOn } from './interval-arithmetic'
import type { Summary } from './summary'

/** A figure on the outcomes that were weighed, and what it is sure to lie within whatever the others are. */
interface Bounded {
  /** NaN if there is none. */
  value: number
  bounds: Interval | null
}

const NO_VALUE: Bounded = { value: NaN, bounds: null }

/** For evidence whose counts are chances. `unweighed` is the chance of the outcomes that it lacks. */
export function weighedEstimate(formula: Formula, evidence: Evidence, unweighed: number): Estimate {
  const { value, bounds } = boundedFormula(formula, evidence, unweighed)
  const shares = aggregatesIn(formula).map(({ measure }) => evidence.summaryOf(measure).plays)
  const facts = { plays: 0, share: tidy(Math.min(1, ...shares)) }
  if (!Number.isFinite(value)) return { value: null, low: null, high: null, ...facts }
  return {
    value,
    low: bounds && Math.min(value, bounds.low),
    high: bounds && Math.max(value, bounds.high),
    ...facts,
  }
}

function boundedFormula(formula: Formula, evidence: Evidence, unweighed: number): Bounded {
  const of = (part: Formula): Bounded => boundedFormula(part, evidence, unweighed)
  const plainly = (part: Formula): number =>
    evaluate(part, { aggregate: () => NaN, knob: (name) => Number(evidence.knob(name)) })
  switch (formula.kind) {
    case 'number':
    case 'knob':
      return certain(plainly(formula))
    case 'aggregate':
      return boundedAggregate(formula, evidence.summaryOf(formula.measure), unweighed)
    case 'abs':
    case 'floor': {
      const { value, bounds } = of(formula.operand)
      const apply = (value: number): number => plainly({ ...formula, operand: { kind: 'number', value } })
      const ends = bounds && [bounds.low, bounds.high, ...(holdsZero(bounds) ? [0] : [])]
      return { value: apply(value), bounds: ends && spanOf(ends.map(apply)) }
    }
    case 'operation': {
      const { operator } = formula
      const [left, right] = [of(formula.left), of(formula.right)]
      const cancels = operator === '+' || operator === '-'
      const value = tidyBeside(
        ARITHMETIC[operator](left.value, right.value),
        cancels ? Math.abs(left.value) : 0,
      )
      if (!left.bounds || !right.bounds) return { value, bounds: null }
      return narrowed(value, operateOn(operator, left.bounds, right.bounds), isPoint(left) && isPoint(right))
    }
  }
}

function boundedAggregate(aggregate: Aggregate, summary: Summary, unweighed: number): Bounded {
  if (summary.plays === 0) return NO_VALUE
  const tally = flatten(joinTallies(summary.tallies))
  if (aggregate.statistic === 'rate') return boundedRate(tally, unweighed)
  const leftOut = unweighed / summary.plays
  if (aggregate.statistic === 'percentile') {
    // An outcome that was not weighed could hold a list of any length.
    const isBounded = !summary.isPooled || leftOut <= CHANCE_NOISE
    const found = boundedPercentile(tally, aggregate.percent!, unweighed)
    return isBounded ? found : { ...found, bounds: null }
  }
  // What was left out could be of any size, so nothing bounds a mean. It counts as settled only if the rest
  // could not move a digit even by lying as far out as the furthest value that was seen.
  const { mean, stdev, size, reach } = weighedSpreadOf(tally)
  const isStdev = aggregate.statistic === 'stdev'
  const value = isStdev ? stdev : tidy(scaleOf(aggregate) * mean)
  const farness = reach === 0 ? 1 : Math.max(1, reach / (isStdev ? stdev : size))
  const isSettled = leftOut === 0 || leftOut * farness * (isStdev ? farness : 1) <= CHANCE_NOISE
  return isSettled ? certain(value) : { value, bounds: null }
}

function boundedRate({ values, counts }: FlatTally, unweighed: number): Bounded {
  const hits = sumOf(counts.filter((_, at) => values[at] !== 0))
  const misses = sumOf(counts.filter((_, at) => values[at] === 0))
  return narrowed(shareOf(hits, misses, 0, 1000), {
    low: shareOf(hits, misses, unweighed, 1000),
    high: shareOf(hits + unweighed, misses, 0, 1000),
  })
}

/** The outcomes that are missing could all lie below the values seen, or all above. */
function boundedPercentile(tally: FlatTally, percent: number, unweighed: number): Bounded {
  const value = weighedPercentile(tally, percent)!
  if (unweighed === 0) return certain(value)
  const [low, high] = [
    weighedPercentile(tally, percent, unweighed, 0),
    weighedPercentile(tally, percent, 0, unweighed),
  ]
  return { value, bounds: low === undefined || high === undefined ? null : { low, high } }
}

/**
 * The least value with at least that share of the chance at or below it. Undefined if it lies in the
 * chance that is given as `below` or `above` all the values.
 */
export function weighedPercentile(
  { values, counts }: FlatTally,
  percent: number,
  below = 0,
  above = 0,
): number | undefined {
  if (percent === 100) return above > 0 ? undefined : values.at(-1)
  const wanted = (percent / 100) * (below + sumOf(counts) + above) * (1 - CHANCE_NOISE)
  if (below > 0 && below >= wanted) return undefined
  const seen = new Sum().add(below)
  return values[counts.findIndex((chance) => seen.add(chance).value >= wanted)]
}

interface WeighedSpread {
  mean: number
  /** Of the whole distribution, not of a sample. */
  stdev: number
  /** The mean without signs. */
  size: number
  /** How far the furthest value is from the mean. */
  reach: number
}

export function weighedSpreadOf({ values, counts }: FlatTally): WeighedSpread {
  if (values.length === 1) return { mean: values[0]!, stdev: 0, size: Math.abs(values[0]!), reach: 0 }
  const total = sumOf(counts)
  const meanOf = (term: (value: number) => number): number =>
    sumOf(values.map((value, at) => term(value) * (counts[at]! / total)))
  const size = meanOf(Math.abs)
  const mean = tidyBeside(meanOf(Number), size)
  const reach = Math.max(mean - values[0]!, values.at(-1)! - mean)
  // Distances are shares of the largest, so that their squares cannot overflow.
  const variance = meanOf((value) => ((value - mean) / reach) * ((value - mean) / reach))
  return { mean, stdev: tidy(reach * Math.sqrt(variance)), size, reach }
}

function certain(value: number): Bounded {
  return { value, bounds: { low: value, high: value } }
}

function isPoint({ bounds }: Bounded): boolean {
  return bounds?.low === bounds?.high
}

/** Bounds that differ only as rounding does are one figure. */
function narrowed(value: number, bounds: Interval | null, isCertain = false): Bounded {
  const isNoise = bounds !== null && bounds.high - bounds.low <= CHANCE_NOISE * Math.abs(value)
  return isCertain || isNoise ? certain(value) : { value, bounds }
}
