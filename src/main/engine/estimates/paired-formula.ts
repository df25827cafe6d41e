import { compareTo } from '#shared/model/estimate'
import { aggregatesIn, isSum, scaleOf, type Aggregate, type Formula } from '../formulas/formula'
import { spreadOf } from '../statistics/distribution'
import { ALPHA, criticalZ, withInterval } from '../statistics/intervals'
import {
  certain,
  FEWEST_UNANIMOUS,
  meanTest,
  rateTest,
  undecided,
  type PairedTest,
} from '../statistics/paired'
import { criticalT, twoSidedP } from '../statistics/student'
import { joinTallies, tallyOf } from '../statistics/tally'
import { Estimator, type Evidence } from './estimate'
import { holdsZero } from './interval-arithmetic'
import type { Pair, PairedSummary } from './pairs'
import { centralInterval } from './resample'
import { allowForTraining, weightsWithout } from './training-luck'

/** The same seeds, played in two ways. */
export interface PairedEvidence {
  seedCount: number
  seedGroups: ReadonlySet<number>
  /** By the measure's key. */
  summaries: ReadonlyMap<string, PairedSummary>
  knobs: Pair<Evidence['knob']>
  /** Nothing on either side is left to chance. */
  isExact: boolean
  /** A trained player made the plays of one side or both. The summaries must then be fit for resampling. */
  isTrained?: boolean
}

function sideOf({ summaries, knobs, seedGroups, isExact }: PairedEvidence, side: 0 | 1): Evidence {
  return { summaryOf: ({ key }) => summaries.get(key)!.sides[side], knob: knobs[side], seedGroups, isExact }
}

/** McNemar's test for a rate and Student's for a mean. Any other formula has its seeds resampled. */
export function pairedTest(formula: Formula, evidence: PairedEvidence, alpha = ALPHA): PairedTest {
  const summaries = aggregatesIn(formula).map(({ measure }) => evidence.summaries.get(measure.key)!)
  const isUnchanged = summaries.every(({ changed }) => changed === 0)
  const test =
    formula.kind === 'aggregate' && isSum(formula) && summaries[0]!.irregular === 0
      ? testOfSum(formula, summaries[0]!, alpha)
      : resampledTest(formula, evidence, alpha)
  const { value, plays } = test.estimate
  if (isUnchanged && !value) return certain(value, plays)
  if (evidence.isExact && value) return certain(value, plays)
  if (!evidence.isTrained) return test
  const [before, after] = [
    new Estimator(formula, sideOf(evidence, 0)).reweigher(),
    new Estimator(formula, sideOf(evidence, 1)).reweigher(),
  ]
  const changeWithout = (training: number): number =>
    after(weightsWithout(training)) - before(weightsWithout(training))
  return allowForTraining(test, evidence.seedGroups, changeWithout, alpha)
}

function testOfSum(aggregate: Aggregate, summary: PairedSummary, alpha: number): PairedTest {
  const { plays, tallies } = summary.differences
  if (plays === 0) return undecided(NaN, 0)
  return aggregate.statistic === 'rate'
    ? rateTest(summary, plays, alpha)
    : meanTest(spreadOf(joinTallies(tallies)), scaleOf(aggregate), alpha)
}

function resampledTest(formula: Formula, evidence: PairedEvidence, alpha: number): PairedTest {
  const [before, after] = [
    new Estimator(formula, sideOf(evidence, 0)),
    new Estimator(formula, sideOf(evidence, 1)),
  ]
  const change = (was: number, is: number): number => (compareTo(is, was) === 0 ? 0 : is - was)
  const value = change(before.value, after.value)
  const plays = aggregatesIn(formula).length > 0 ? Math.min(before.plays, after.plays) : evidence.seedCount
  const groups = evidence.seedGroups.size
  if (!Number.isFinite(value) || Math.min(plays, groups) < FEWEST_UNANIMOUS) return undecided(value, plays)

  const earlier = before.resampled(alpha)
  const changes = after.resampled(alpha).map((is, at) => change(earlier[at]!, is))
  const interval = centralInterval(value, changes)
  if (!interval) return undecided(value, plays)
  const known = Float64Array.from(changes.filter(Number.isFinite))
  // The resamples are stretched so that 1.96 of their deviations reach as far as t standard errors.
  const error = (spreadOf(tallyOf(known)).stdev * criticalZ(ALPHA, groups)) / criticalT(alpha, groups - 1)
  // A percentile moves in jumps, which a normal curve knows nothing of.
  const p = holdsZero(interval) ? 1 : twoSidedP(value / error, Math.min(plays, groups) - 1)
  return { estimate: withInterval(value, interval, plays), p, isIdentical: false }
}
