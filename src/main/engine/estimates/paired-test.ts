import type { Verdict } from '#shared/model/compare/comparison'
import { compareTo, type Estimate } from '#shared/model/estimate'
import { aggregatesIn, isMean, scaleOf, type Aggregate, type Formula } from '../formulas/formula'
import { spreadOf } from '../statistics/distribution'
import { holm } from '../statistics/holm'
import { ALPHA, criticalZ, meanInterval } from '../statistics/intervals'
import { mcNemarP, pairedRateInterval } from '../statistics/paired'
import { criticalT, twoSidedP } from '../statistics/student'
import { joinTallies, tallyOf } from '../statistics/tally'
import { Estimator, withInterval, type Evidence } from './estimate'
import type { Moves, Pair, PairedSummary } from './pairs'
import { centralInterval } from './resample'

/** Six coins all land the same way less than one time in twenty. */
const FEWEST_UNANIMOUS = 6

/** The same seeds, played in two ways. */
export interface PairedEvidence {
  seedCount: number
  seedGroups: ReadonlySet<number>
  /** By the measure's key. */
  summaries: ReadonlyMap<string, PairedSummary>
  knobs: Pair<Evidence['knob']>
  /** Nothing on either side is left to chance. */
  isExact: boolean
}

/** Whether a figure changed: the one answer for comparisons, maps and sensitivities. */
export interface PairedTest {
  /** After less before. */
  estimate: Estimate
  /** The chance of a difference this large, if the two were equivalent. */
  p: number
  /** No seed tells the two apart. */
  isIdentical: boolean
}

function sideOf({ summaries, knobs, seedGroups, isExact }: PairedEvidence, side: 0 | 1): Evidence {
  return { summaryOf: ({ key }) => summaries.get(key)!.sides[side], knob: knobs[side], seedGroups, isExact }
}

/** McNemar's test for a rate and Student's for a mean. Any other formula has its seeds resampled. */
export function pairedTest(formula: Formula, evidence: PairedEvidence, alpha = ALPHA): PairedTest {
  const summaries = aggregatesIn(formula).map(({ measure }) => evidence.summaries.get(measure.key)!)
  const isUnchanged = summaries.every(({ changed }) => changed === 0)
  const isSum = formula.kind === 'aggregate' && (formula.statistic === 'rate' || isMean(formula))
  const test =
    isSum && summaries[0]!.irregular === 0
      ? testOfSum(formula, summaries[0]!, alpha)
      : resampledTest(formula, evidence, alpha)
  const { value, plays } = test.estimate
  if (isUnchanged && !value)
    return { estimate: { value, low: value, high: value, plays }, p: 1, isIdentical: true }
  return evidence.isExact && value
    ? { estimate: { value, low: value, high: value, plays }, p: 0, isIdentical: false }
    : test
}

export function rateTest({ gained, lost }: Moves, pairs: number, alpha = ALPHA): PairedTest {
  const isIdentical = gained + lost === 0
  const { low, high } = isIdentical
    ? { low: 0, high: 0 }
    : pairedRateInterval(gained, lost, pairs, criticalZ(alpha, pairs))
  const isUnanimous = Math.max(gained, lost) === pairs && pairs >= FEWEST_UNANIMOUS
  const estimate = withInterval(
    (1000 * (gained - lost)) / pairs,
    { low: 1000 * low, high: 1000 * high },
    pairs,
  )
  return { estimate, p: isUnanimous ? 0 : mcNemarP(gained, lost), isIdentical }
}

/** With Holm's correction, so that the chance of any false alarm among them all is 5%. */
export function verdictsOf(tests: readonly PairedTest[]): Verdict[] {
  const decided = holm(
    tests.map(({ p }) => p),
    ALPHA,
  )
  return tests.map((test, at) => verdictOf(test, decided[at]!))
}

export function verdictOf({ estimate: { value }, isIdentical }: PairedTest, isDecided: boolean): Verdict {
  if (isIdentical) return 'identical'
  return !isDecided || !value ? 'undecided' : value > 0 ? 'higher' : 'lower'
}

function testOfSum(aggregate: Aggregate, summary: PairedSummary, alpha: number): PairedTest {
  const { plays, tallies } = summary.differences
  if (plays === 0) return undecided(NaN, 0)
  if (aggregate.statistic === 'rate') return rateTest(summary, plays, alpha)
  const spread = spreadOf(joinTallies(tallies))
  const scale = scaleOf(aggregate)
  if (spread.stdev === 0) return unanimous(scale * spread.mean, plays)
  const { low, high } = meanInterval(spread, alpha)
  return {
    estimate: withInterval(scale * spread.mean, { low: scale * low, high: scale * high }, plays),
    p: twoSidedP((spread.mean * Math.sqrt(plays)) / spread.stdev, plays - 1),
    isIdentical: false,
  }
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
  const holdsZero = interval.low <= 0 && interval.high >= 0
  const p = holdsZero ? 1 : twoSidedP(value / error, Math.min(plays, groups) - 1)
  return { estimate: withInterval(value, interval, plays), p, isIdentical: false }
}

/** The same difference on every seed. */
function unanimous(value: number, plays: number): PairedTest {
  if (plays < FEWEST_UNANIMOUS) return undecided(value, plays)
  return { estimate: { value, low: value, high: value, plays }, p: 0, isIdentical: false }
}

function undecided(value: number, plays: number): PairedTest {
  return {
    estimate: { value: Number.isFinite(value) ? value : null, low: null, high: null, plays },
    p: 1,
    isIdentical: false,
  }
}
