import type { Estimate } from '#shared/model/estimate'
import { exponentRange, robustnessOf } from '#shared/model/game/exponents'
import { knobsOf } from '#shared/model/game/knobs'
import { rangeValuesOf, type ScanResult } from '#shared/model/game/result'
import { sweptValues, type ScanSettings } from '#shared/model/game/settings'
import { own } from '#shared/model/records'
import {
  sideOf,
  type BalanceSubject,
  type Check,
  type GoalRange,
  type ReadingSubject,
} from '../../../checks/check'
import { judgeBalance } from '../../../checks/judge-balance'
import type { Reading } from '../../../formulas/formula'
import type { Game } from '../../../game/game'
import { findKnob } from '../../../game/knob-values'
import { pointAt, type Point } from '../../../game/play-points'
import { findReading } from '../../../game/resolve-sweep'
import { describePoint } from '../../../game/sample'
import { depthOf, gaugeOf, type Assessment, type Gauge } from '../search/gauge'
import { sweepsFor } from './places'
import { isRate, leastDepthOf, NO_VALUE, together, type PlayedSetting, type Target } from './target'

export function curveTarget(
  game: Game,
  check: Check,
  subject: Exclude<BalanceSubject, ReadingSubject>,
): Target | undefined {
  const { goal } = check
  const sweeps = sweepsFor(game, subject.param)
  if (sweeps.length === 0) return undefined
  const isExponent = subject.kind === 'exponent'
  const reading = findReading(game, isExponent ? subject.reading : undefined)
  const unit = isExponent
    ? 'milli'
    : findKnob(knobsOf(game.inputs), subject.param!).percent
      ? 'fraction'
      : 'plain'
  const figureOf = (settings: ScanSettings, result: ScanResult): Assessment => ({
    passes: judgeBalance(subject, goal, { kind: 'balance', settings, result }).status === 'pass',
    where: describePoint(game.inputs, settings.fixed),
    isExact: result.isDeterministic === true,
    ...(isExponent
      ? exponentFigures(result, reading, goal)
      : crossingFigures(result, reading, goal, settings.threshold)),
  })
  const target: Target = {
    ...{ check, unit, reading, points: [], sweeps },
    assess: (measured) => together(sweeps.map((sweep) => figureOf(sweep, measured.along(sweep)))),
  }
  return isExponent ? target : { ...target, sketch: sketchOfCrossing(target) }
}

/** Plays only the last value before the goal and the last within it, which tell all if the curve runs one way. */
function sketchOfCrossing(target: Target): Target | undefined {
  const { check, reading, sweeps } = target
  const { early, inGoal } = splitAtGoal(sweptValues(sweeps[0]!), check.goal)
  if (inGoal.length === 0) return undefined
  const pairs = sweeps.map((sweep) =>
    [early.at(-1)!, inGoal.at(-1)!].map((at) => ({
      ...sweep.fixed,
      ...pointAt(sweep, sweptValues(sweep)[at]!),
    })),
  )
  const figureOf = (pair: Point[], measured: PlayedSetting): Assessment => {
    const [before, after] = pair.map((point) => measured.at(point).readings.get(reading.info.name)!.estimate)
    const gauges = crossingGauges([before!], [after!], reading, sweeps[0]!.threshold)
    const passes = gauges.length > 0 && leastDepthOf(gauges) >= 0
    return { passes, estimate: NO_VALUE, where: JSON.stringify(pair), gauges, isExact: false }
  }
  return {
    ...target,
    points: pairs.flat(),
    sweeps: [],
    assess: (measured) => together(pairs.map((pair) => figureOf(pair, measured))),
  }
}

type Figures = Pick<Assessment, 'estimate' | 'gauges'>

function crossingFigures(result: ScanResult, reading: Reading, goal: GoalRange, threshold: number): Figures {
  const { early, inGoal } = splitAtGoal(rangeValuesOf(result)!, goal)
  const estimateAt = (at: number): Estimate => own(result.estimates, reading.info.name)![at]!
  return {
    estimate: { ...NO_VALUE, value: result.criticalPoint },
    gauges: crossingGauges(early.map(estimateAt), inGoal.map(estimateAt), reading, threshold),
  }
}

/** The places of the values before a goal, and within it. The first value can never be a critical point. */
function splitAtGoal(values: number[], goal: GoalRange): { early: number[]; inGoal: number[] } {
  const sides = values.map((value, at) => (at === 0 ? -1 : sideOf(value, goal)))
  const on = (wanted: number): number[] => sides.flatMap((side, at) => (side === wanted ? at : []))
  return { early: on(-1), inGoal: on(0) }
}

/**
 * A critical point jumps from value to value, and vanishes off the ends, so the search steers by the readings instead.
 * The curve crosses within the goal if it stays on one side of its threshold up to there, and then reaches the other.
 */
function crossingGauges(early: Estimate[], inGoal: Estimate[], reading: Reading, threshold: number): Gauge[] {
  const [before, after] = [early, inGoal].map((estimates) =>
    estimates.filter(({ value }) => value !== null).sort((a, b) => a.value! - b.value!),
  ) as [Estimate[], Estimate[]]
  if (before.length === 0 || after.length === 0) return []
  const gauges = (above: Estimate, below: Estimate): Gauge[] => [
    gaugeOf('above', above, { low: threshold, high: Infinity }, isRate(reading)),
    gaugeOf('below', below, { low: -Infinity, high: threshold }, isRate(reading)),
  ]
  const [falls, rises] = [gauges(before[0]!, after[0]!), gauges(after.at(-1)!, before.at(-1)!)]
  return leastDepthOf(falls) >= leastDepthOf(rises) ? falls : rises
}

/** An exponent that drifts is a range, with a gauge for each end. */
function exponentFigures(result: ScanResult, reading: Reading, goal: GoalRange): Figures {
  const row = robustnessOf(result, reading.info.name)
  const range = row?.drifts ? exponentRange(row) : undefined
  const beta = (row && own(result.betaPermille, row.orderParameter)) ?? null
  const ends = [range?.least ?? beta, range?.most ?? beta].map((value) => ({ ...NO_VALUE, value }))
  const gauges = ends.map((estimate, at) => gaugeOf(String(at), estimate, goal, false))
  return { estimate: ends[depthOf(gauges[0]!) <= depthOf(gauges[1]!) ? 0 : 1]!, gauges }
}
