import { isWhole } from '#shared/model/game/exact'
import { describeExponent, exponentRange } from '#shared/model/game/exponents'
import { knobText, notationIn } from '#shared/model/game/knobs'
import { rangeValuesOf, type CurvesResult, type ReadingTable } from '#shared/model/game/result'
import { own } from '#shared/model/records'
import type { Measured } from '#shared/model/run'
import { judged, sideOf, unmeasured, within, type BalanceSubject, type Goal, type Judgement } from './check'
import { judgeReading, type MeasuredGrid } from './judge-reading'

export function judgeBalance(subject: BalanceSubject, goal: Goal, run: Measured<'balance'>): Judgement {
  if (subject.kind === 'reading') return judgeReading(subject, goal, gridOf(run))
  const { param } = run.result
  const values = rangeValuesOf(run.result)
  if (param === null || values?.length === 1)
    return unmeasured('This run measures a single point, not a curve.')
  if (subject.param !== null && subject.param !== param) {
    return unmeasured(`This run sweeps ${param}, not ${subject.param}.`)
  }
  if (!values) return unmeasured(`This run compares the options of ${param}, which make no curve.`)
  if (run.result.exact?.coverage.every(isWhole) === false)
    return unmeasured('Not every outcome could be weighed, so the curve is not known exactly.')
  return subject.kind === 'exponent'
    ? judgeExponent(subject.reading, goal, run.result)
    : judgeCriticalPoint(goal, run.result, values)
}

function gridOf({ settings: { fixed }, result }: Measured<'balance'>): MeasuredGrid {
  const { param, values, isChoice, estimates } = result
  return {
    fixed,
    result,
    axes: param === null ? [] : [{ param, values, isChoice }],
    cells: values.map((value, index) => ({ values: [value], estimates, index })),
  }
}

export function judgeCriticalPoint(
  goal: Goal,
  result: ReadingTable & Pick<CurvesResult, 'criticalPoint'>,
  values: number[],
): Judgement {
  const { criticalPoint, param, readingInfo } = result
  const show = (value: number): string => knobText(value, notationIn(result, param))
  if (criticalPoint === null) {
    const [first, last] = [values[0]!, values.at(-1)!]
    const detail = `${readingInfo[0]!.name} does not cross its threshold from ${param!} ${show(first)} to ${show(last)}.`
    const scanned = goal.high > first && goal.high <= last && (goal.low > first || goal.low === -Infinity)
    return scanned ? judged(false, detail) : unmeasured(detail)
  }
  const before = values[values.indexOf(criticalPoint) - 1]!
  if (sideOf(criticalPoint, goal) > 0 && before < goal.high) {
    return unmeasured(
      `With this step the critical point could be anywhere above ${show(before)}, up to ${show(criticalPoint)}.`,
    )
  }
  return judged(within(criticalPoint, goal), `The critical point is ${show(criticalPoint)}.`)
}

/** An exponent that drifts is a range, and all of it must meet the goal. */
function judgeExponent(reading: string, goal: Goal, result: CurvesResult): Judgement {
  const name = result.orderParameters.find((each) => each.reading === reading)?.name
  const row = result.robustness.find(({ orderParameter }) => orderParameter === name)
  if (!row) return unmeasured(`${reading} has no exponent, since it lacks a value somewhere along the scan.`)
  const range = exponentRange(row)
  const found =
    row.drifts && range ? [range.least, range.most] : [own(result.betaPermille, row.orderParameter) ?? null]
  if (found.includes(null)) return unmeasured(`${reading} has no exponent on this window.`)
  const met = found.every((beta) => within(beta!, goal))
  return judged(met, `The exponent of ${reading} is ${describeExponent(result, row)}.`)
}
