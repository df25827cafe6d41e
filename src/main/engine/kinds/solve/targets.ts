import type { Estimate, ReadingEstimate } from '#shared/model/estimate'
import type { Scalar } from '#shared/model/game/inputs'
import { knobsOf, optionsOf, stepOf, type Knob } from '#shared/model/game/knobs'
import { exponentRange, robustnessOf } from '#shared/model/game/exponents'
import { rangeValuesOf, type ScanResult } from '#shared/model/game/result'
import { scanValues, sweptValues, type ScanSettings } from '#shared/model/game/settings'
import { unlessRefused } from '#shared/model/problem'
import type { Unit } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import { within, type BalanceSubject, type Check, type GoalRange, type ReadingSubject } from '../../checks/check'
import { judgeBalance } from '../../checks/judge-balance'
import type { Reading } from '../../formulas/formula'
import type { Game } from '../../game/game'
import { findKnob } from '../../game/knob-values'
import type { Measurement } from '../../game/measure-points'
import type { Point } from '../../game/play-points'
import { usualStep } from '../../game/resolve-plays'
import { resolveScan } from '../../game/resolve-settings'
import { findReading } from '../../game/resolve-sweep'
import { describePoint } from '../../game/sample'
import { depthOf, gaugeOf, type Assessment } from './search/gauge'

/** What was played at one setting. */
export interface Played {
  at(point: Point): Measurement
  along(sweep: ScanSettings): ScanResult
}

/** A check, with what must be played to judge it. */
export interface Target {
  check: Check
  unit: Unit
  /** That of the figures which steer the search. */
  reading: Reading
  points: Point[]
  /** For a check on a whole curve. */
  sweep?: ScanSettings
  assess(played: Played): Assessment
}

const NO_VALUE: ReadingEstimate = { value: null, low: null, high: null, plays: 0 }

/** Undefined for a check that no setting could be judged by, such as a critical point without a scan. */
export function targetOf(game: Game, check: Check): Target | undefined {
  const subject = check.subject as BalanceSubject
  if (subject.kind === 'reading') return readingTarget(game, check, subject)
  const sweep = unlessRefused(() => resolveScan(game, { param: subject.param }))
  if (!sweep || sweep.options || scanValues(sweep).length < 2) return undefined
  const passes = (result: ScanResult): boolean =>
    judgeBalance(subject, check.goal, { kind: 'balance', settings: sweep, result }).status === 'pass'
  const reading = findReading(game, subject.kind === 'exponent' ? subject.reading : undefined)
  const isPercent = findKnob(knobsOf(game.inputs), sweep.param!).percent
  return {
    check,
    unit: subject.kind === 'exponent' ? 'milli' : isPercent ? 'fraction' : 'plain',
    reading,
    points: [],
    sweep,
    assess(played) {
      const result = played.along(sweep)
      const figures =
        subject.kind === 'exponent'
          ? exponentFigures(result, reading, check.goal)
          : crossingFigures(result, reading, check.goal, sweep.threshold)
      return { passes: passes(result), isExact: result.isDeterministic === true, where: '', ...figures }
    },
  }
}

function readingTarget(game: Game, check: Check, subject: ReadingSubject): Target | undefined {
  const { goal } = check
  const reading = findReading(game, subject.reading)
  const points = pointsFor(game, subject)
  if (points.length === 0) return undefined
  const places = points.map((point) => (points.length > 1 ? describePoint(game.inputs, point) : ''))
  return {
    check,
    unit: reading.info.unit,
    reading,
    points,
    assess(played) {
      const figures = points.flatMap((point, at) => {
        const { groups = {}, ...whole } = played.at(point).readings.get(subject.reading)?.estimate ?? NO_VALUE
        const named: [string, Estimate][] = Object.keys(groups).length > 0 ? Object.entries(groups) : [['', whole]]
        return named.map(([name, estimate]) => {
          const where = [name, places[at]].filter(Boolean).join(', ')
          return { estimate, where, gauge: gaugeOf(where, estimate, goal, isRate(reading)) }
        })
      })
      const { estimate, where } = figures.reduce((worst, each) => (depthOf(each.gauge) < depthOf(worst.gauge) ? each : worst))
      const passes = figures.every(({ estimate: { value } }) => value !== null && within(value, goal))
      const isExact = points.every((point) => played.at(point).isExact)
      return { passes, isExact, estimate, where, gauges: figures.map(({ gauge }) => gauge) }
    },
  }
}

/** Every place that a check speaks of, also where the file's own scan does not go. */
function pointsFor(game: Game, { at, everywhere }: ReadingSubject): Point[] {
  const swept = sweptInFile(game)
  const knobs = knobsOf(game.inputs)
  const named = at.map(({ knob, wanted }): [string, Scalar[]] => [
    knob,
    typeof wanted === 'object' ? valuesIn(wanted, findKnob(knobs, knob), swept.get(knob)) : [wanted],
  ])
  return (everywhere ? [...swept] : named).reduce<Point[]>(
    (points, [name, values]) => points.flatMap((point) => values.map((value) => ({ ...point, [name]: value }))),
    [{}],
  )
}

function sweptInFile(game: Game): Map<string, Scalar[]> {
  const scan = resolveScan(game)
  return new Map(scan.param === null ? [] : [[scan.param, scanValues(scan)]])
}

function valuesIn(range: GoalRange, knob: Knob, swept = optionsOf(knob)): Scalar[] {
  const { low: from, high: to } = range
  if (swept) return swept.filter((value) => within(Number(value), range))
  return sweptValues({ from, to, step: from < to ? usualStep(knob, from, to) : stepOf(knob) })
}

type Figures = Pick<Assessment, 'estimate' | 'gauges'>

/**
 * A critical point jumps from value to value, and vanishes off the ends, so the search steers by the readings instead.
 * The curve crosses within the goal if it stays on one side of its threshold up to there, and then reaches the other.
 */
function crossingFigures(result: ScanResult, reading: Reading, goal: GoalRange, threshold: number): Figures {
  const values = rangeValuesOf(result)!
  const estimate = { ...NO_VALUE, value: result.criticalPoint }
  const rising = (isWanted: (value: number, at: number) => boolean): Estimate[] =>
    own(result.estimates, reading.info.name)!
      .filter(({ value }, at) => value !== null && isWanted(values[at]!, at))
      .sort((a, b) => a.value! - b.value!)
  const early = rising((value, at) => at === 0 || value < goal.low)
  const inGoal = rising((value, at) => at > 0 && within(value, goal))
  if (early.length === 0 || inGoal.length === 0) return { estimate, gauges: [] }

  const gauges = (above: Estimate, below: Estimate): Figures['gauges'] => [
    gaugeOf('above', above, { low: threshold, high: Infinity }, isRate(reading)),
    gaugeOf('below', below, { low: -Infinity, high: threshold }, isRate(reading)),
  ]
  const [falls, rises] = [gauges(early[0]!, inGoal[0]!), gauges(inGoal.at(-1)!, early.at(-1)!)]
  const [fallDepth, riseDepth] = [falls, rises].map((each) => Math.min(...each.map(depthOf)))
  return { estimate, gauges: fallDepth! >= riseDepth! ? falls : rises }
}

function exponentFigures(result: ScanResult, reading: Reading, goal: GoalRange): Figures {
  const row = robustnessOf(result, reading.info.name)
  const range = row?.drifts ? exponentRange(row) : undefined
  const beta = (row && own(result.betaPermille, row.orderParameter)) ?? null
  const [least, most] = [range?.least ?? beta, range?.most ?? beta].map((value, at) => {
    const estimate = { ...NO_VALUE, value }
    return { estimate, gauge: gaugeOf(String(at), estimate, goal, false) }
  })
  const worst = depthOf(least!.gauge) <= depthOf(most!.gauge) ? least! : most!
  return { estimate: worst.estimate, gauges: [least!.gauge, most!.gauge] }
}

function isRate({ formula }: Reading): boolean {
  return formula.kind === 'aggregate' && formula.statistic === 'rate'
}
