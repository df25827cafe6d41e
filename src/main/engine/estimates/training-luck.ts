import { criticalT, twoSidedP } from '../statistics/student'
import type { PairedTest } from '../statistics/paired'
import { ALPHA, Z_95 } from '../statistics/intervals'
import type { Weights } from './resample'
import { SEED_GROUPS } from './summary'

/**
 * Players are trained this many times over, independently, and the seeds are shared out among the trainings. What
 * one of them learnt by luck then shows as a difference between its seeds and the others'.
 */
export const TRAININGS = 6

/** Whose turn it is in a group of seeds. */
export function trainingOf(seedGroup: number): number {
  return seedGroup % TRAININGS
}

/** Counts each group of seeds once, but for those of one training. */
export function weightsWithout(training: number): Weights {
  return Float64Array.from({ length: SEED_GROUPS }, (_, group) => Number(trainingOf(group) !== training))
}

/**
 * The resamples, with each training's seeds also counted up or down together, in every pattern in turn. Their
 * spread then holds the luck of training as well as that of the seeds.
 */
export function withTrainingLuck(resamples: readonly Weights[]): Weights[] {
  const stretch = (criticalT(ALPHA, TRAININGS - 1) / Z_95) * Math.sqrt(TRAININGS / (TRAININGS - 1))
  return resamples.map((weights, pattern) => {
    const signs = Array.from({ length: TRAININGS }, (_, training) => ((pattern >> training) & 1 ? 1 : -1))
    const mean = signs.reduce((sum, sign) => sum + sign, 0) / TRAININGS
    return weights.map((weight, group) => weight + stretch * (signs[trainingOf(group)]! - mean))
  })
}

/**
 * Widens a test to what the trainings agree on, by leaving each out in turn: the jackknife. `changeWithout` gives
 * the change on the seeds of all the others. The test never becomes more sure than it was.
 */
export function allowForTraining(
  test: PairedTest,
  seedGroups: ReadonlySet<number>,
  changeWithout: (training: number) => number,
  alpha: number,
): PairedTest {
  const { value, low, high, plays } = test.estimate
  if (value === null || low === null || high === null || test.isIdentical) return test
  const changes = [...new Set(Array.from(seedGroups, trainingOf))].sort().map(changeWithout)
  const freedom = changes.length - 1
  const mean = changes.reduce((sum, change) => sum + change) / changes.length
  const error = Math.sqrt(
    (changes.reduce((sum, change) => sum + (change - mean) * (change - mean), 0) * freedom) / changes.length,
  )
  if (freedom === 0 || Number.isNaN(error))
    return { estimate: { value, low: null, high: null, plays }, p: 1, isIdentical: false }
  const reach = criticalT(alpha, freedom) * error
  return {
    estimate: { value, low: Math.min(low, value - reach), high: Math.max(high, value + reach), plays },
    p: Math.max(test.p, twoSidedP(value / error, freedom)),
    isIdentical: false,
  }
}
