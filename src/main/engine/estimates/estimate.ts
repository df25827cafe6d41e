import { compareTo, type Estimate, type ReadingEstimate } from '#shared/model/estimate'
import type { OutcomeCoverage } from '#shared/model/game/exact'
import type { Scalar } from '#shared/model/game/inputs'
import { recordOf } from '#shared/model/records'
import { evaluate } from '../formulas/evaluate'
import { aggregatesIn, scaleOf, type Aggregate, type Formula, type Measure } from '../formulas/formula'
import { rankOf, spreadOf, valueAtRank } from '../statistics/distribution'
import {
  ALPHA,
  criticalZ,
  meanInterval,
  percentileInterval,
  rateInterval,
  spanOf,
  stdevInterval,
  withInterval,
  type Interval,
} from '../statistics/intervals'
import { joinTallies } from '../statistics/tally'
import { holdsZero, operateOn } from './interval-arithmetic'
import { centralInterval, resampler, resamplesOf, type Weights } from './resample'
import { emptySummary, type Summary } from './summary'
import { weighedEstimate } from './weighed-estimate'

/** What an estimate is made from: the plays at one point. */
export interface Evidence {
  summaryOf(measure: Measure): Summary
  knob: (name: string) => Scalar
  seedGroups: ReadonlySet<number>
  /** Nothing in these plays is left to chance. */
  isExact: boolean
  /** Present if outcomes were weighed, and not seeds played. The summaries' counts are then chances. */
  coverage?: OutcomeCoverage | undefined
}

/** Past this many names, `by` gives only those with the most plays. */
export const MOST_GROUPS = 500

/** The formula on these plays, with an interval that misses the true figure with the chance `alpha`. */
export function estimate(formula: Formula, evidence: Evidence, alpha = ALPHA): Estimate {
  if (evidence.coverage) return weighedEstimate(formula, evidence, evidence.coverage.unweighed)
  return new Estimator(formula, evidence).estimate(alpha)
}

/** The same at 95%, and for each name as well if the formula has `by`. */
export function estimateWithGroups(formula: Formula, evidence: Evidence): ReadingEstimate {
  const measures = aggregatesIn(formula).map(({ measure }) => measure)
  const whole = estimate(formula, evidence)
  if (!measures[0]?.by) return whole
  const played = measures.flatMap((measure) => [...(evidence.summaryOf(measure).by ?? [])])
  played.sort(([a, first], [b, second]) => second.plays - first.plays || (a < b ? -1 : 1))
  const names = [...new Set(played.map(([name]) => name))].slice(0, MOST_GROUPS).sort()
  const groups = recordOf(names, (name) => {
    const summaryOf = (measure: Measure): Summary =>
      evidence.summaryOf(measure).by?.get(name) ?? emptySummary()
    return [name, estimate(formula, { ...evidence, summaryOf })]
  })
  return { ...whole, groups }
}

export class Estimator {
  /** NaN where the formula has no value. */
  readonly value: number
  private readonly aggregates: Map<Aggregate, { value: number; summary: Summary }>

  constructor(
    private readonly formula: Formula,
    private readonly evidence: Evidence,
  ) {
    this.aggregates = new Map(
      aggregatesIn(formula).map((aggregate) => {
        const summary = evidence.summaryOf(aggregate.measure)
        return [aggregate, { summary, value: statisticOf(aggregate, summary) }]
      }),
    )
    this.value = this.valueOf(formula)
  }

  /** Of a formula over several measures, the fewest that any of them has. */
  get plays(): number {
    return this.aggregates.size === 0
      ? 0
      : Math.min(...Array.from(this.aggregates.values(), ({ summary }) => summary.plays))
  }

  estimate(alpha: number): Estimate {
    const { value, plays } = this
    if (!Number.isFinite(value)) return { value: null, low: null, high: null, plays }
    const interval = this.evidence.isExact
      ? { low: value, high: value }
      : this.intervalOf(this.formula, alpha)
    return withInterval(value, interval, plays)
  }

  /** The formula on each resample of the seeds. */
  resampled(alpha: number, formula = this.formula): number[] {
    return resamplesOf(this.evidence.seedGroups, alpha).map(this.reweigher(formula))
  }

  /** Gives the formula when each group of seeds has some weight. */
  reweigher(formula = this.formula): (weights: Weights) => number {
    const resamplers = new Map(
      aggregatesIn(formula).map((each) => [each, resampler(each, this.aggregates.get(each)!.summary)]),
    )
    return (weights) => this.valueOf(formula, (aggregate) => resamplers.get(aggregate)!(weights))
  }

  private valueOf(
    formula: Formula,
    aggregate = (each: Aggregate) => this.aggregates.get(each)!.value,
  ): number {
    return evaluate(formula, { aggregate, knob: (name) => Number(this.evidence.knob(name)) })
  }

  /** Arithmetic on one uncertain figure carries its interval along. Where two meet, the seeds are resampled. */
  private intervalOf(formula: Formula, alpha: number): Interval | null {
    const uncertain = (part: Formula): boolean => aggregatesIn(part).length > 0
    switch (formula.kind) {
      case 'number':
      case 'knob':
        return spanOf([this.valueOf(formula)])
      case 'aggregate': {
        const { summary } = this.aggregates.get(formula)!
        return summary.isPooled
          ? this.resampledInterval(formula, alpha)
          : ownInterval(formula, summary, alpha)
      }
      case 'abs':
      case 'floor': {
        const inner = this.intervalOf(formula.operand, alpha)
        if (!inner) return null
        const ends = [inner.low, inner.high].map((value) =>
          this.valueOf({ ...formula, operand: { kind: 'number', value } }),
        )
        return spanOf(holdsZero(inner) ? [0, ...ends] : ends)
      }
      case 'operation': {
        if (uncertain(formula.left) && uncertain(formula.right)) return this.resampledInterval(formula, alpha)
        const [left, right] = [this.intervalOf(formula.left, alpha), this.intervalOf(formula.right, alpha)]
        return left && right && operateOn(formula.operator, left, right)
      }
    }
  }

  private resampledInterval(formula: Formula, alpha: number): Interval | null {
    const central = centralInterval(this.valueOf(formula), this.resampled(alpha, formula))
    if (!central) return null
    // Resampling cannot show an outcome that no play has had, though more seeds might.
    const neverMoves = compareTo(central.low, central.high) === 0
    const unseen = aggregatesIn(formula).flatMap((rate) => {
      const { value, summary } = this.aggregates.get(rate)!
      if (rate.statistic !== 'rate' || !(neverMoves || value === 0 || value === 1000)) return []
      const reach = 1000 * rateInterval(0, summary.plays, criticalZ(alpha, summary.plays)).high
      return [Math.max(0, value - reach), Math.min(1000, value + reach)].map((moved) =>
        this.valueOf(formula, (each) =>
          each.measure.key === rate.measure.key && each.statistic === 'rate'
            ? moved
            : this.aggregates.get(each)!.value,
        ),
      )
    })
    return spanOf([central.low, central.high, ...unseen])
  }
}

function statisticOf(aggregate: Aggregate, summary: Summary): number {
  if (summary.plays === 0) return NaN
  const tally = joinTallies(summary.tallies)
  const { count, sum, mean, stdev } = spreadOf(tally)
  if (aggregate.statistic === 'percentile') return valueAtRank(tally, rankOf(count, aggregate.percent!))
  if (aggregate.statistic === 'stdev') return stdev
  // One division, so that 550 plays in 1,000 are 550 to the last digit.
  return Number.isSafeInteger(1000 * sum) ? (scaleOf(aggregate) * sum) / count : scaleOf(aggregate) * mean
}

/** Of one number a play. */
function ownInterval(aggregate: Aggregate, summary: Summary, alpha: number): Interval | null {
  const tally = joinTallies(summary.tallies)
  const spread = spreadOf(tally)
  const { count, sum } = spread
  const scaled = ({ low, high }: Interval): Interval => ({
    low: scaleOf(aggregate) * low,
    high: scaleOf(aggregate) * high,
  })
  if (aggregate.statistic === 'rate') return scaled(rateInterval(sum, count, criticalZ(alpha, count)))
  if (count < 2) return null
  if (aggregate.statistic === 'percentile') return percentileInterval(tally, aggregate.percent!, alpha)
  return aggregate.statistic === 'stdev' ? stdevInterval(spread, alpha) : scaled(meanInterval(spread, alpha))
}
