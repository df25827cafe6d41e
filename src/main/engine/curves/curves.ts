import { addSteps } from '#shared/model/decimal'
import { reaches } from '#shared/model/estimate'
import { commonStepOf } from '#shared/model/game/exponents'
import {
  rangeValuesOf,
  type CurvesResult,
  type OrderParameter,
  type ReadingTable,
  type Robustness,
} from '#shared/model/game/result'
import { countsInSteps, type AnalysisSettings, type Window } from '#shared/model/game/settings'
import { crossingsOf } from '#shared/model/game/sweep'
import { own, recordOf } from '#shared/model/records'
import type { ReadingsSpec } from '../game/spec'

export function analyseReadings(spec: ReadingsSpec, settings: AnalysisSettings): CurvesResult {
  const table: ReadingTable = {
    param: spec.param,
    values: spec.values,
    readingInfo: spec.readings.map(({ name }) => ({ name, formula: null, unit: 'plain' })),
    estimates: recordOf(spec.readings, ({ name, values }) => [
      name,
      values.map((value) => ({ value, low: null, high: null, plays: 0 })),
    ]),
    readings: recordOf(spec.readings, ({ name, values }) => [name, values.map(Math.floor)]),
    intervals: {},
  }
  return analyseCurves(table, settings, commonStepOf(spec.values))
}

export function analyseCurves(table: ReadingTable, settings: AnalysisSettings, step: number): CurvesResult {
  const values = rangeValuesOf(table)
  const curves = table.readingInfo.flatMap(({ name }) => {
    const series = table.readings[name]!
    return values && series.every((reading) => reading !== null)
      ? new Curve(name, series, { values, step }, settings)
      : []
  })
  const byCurve = <T>(figure: (curve: Curve) => T): Record<string, T> =>
    recordOf(curves, (curve) => [curve.info.name, figure(curve)])
  return {
    ...table,
    ...findCriticalPoint(table, settings.threshold),
    baseline: recordOf(curves, ({ info, baseline }) => [info.reading, baseline]),
    orderParameters: curves.map(({ info }) => info),
    curves: byCurve(({ phi }) => phi),
    zeroPoint: byCurve(({ zeroPoint }) => zeroPoint),
    betaPermille: byCurve((curve) => curve.exponent(settings.window)),
    robustness: curves.map((curve) => curve.robustness()),
  }
}

function findCriticalPoint(
  table: ReadingTable,
  threshold: number,
): Pick<CurvesResult, 'criticalPoint' | 'criticalBracket'> {
  const values = rangeValuesOf(table) ?? []
  const estimates = table.estimates[table.readingInfo[0]!.name]!.slice(0, values.length)
  const criticalPoint = crossingsOf(values, estimates, threshold)[0]?.to ?? null
  if (criticalPoint === null || estimates.every(({ low }) => low === null))
    return { criticalPoint, criticalBracket: null }

  const crossing = values.indexOf(criticalPoint)
  const endsAbove = reaches(estimates[crossing]!.value!, threshold)
  const surely = (above: boolean, at: number): boolean => {
    const end = estimates[at]![above ? 'low' : 'high']
    return end !== null && reaches(end, threshold) === above
  }
  const from = values.findLast((_, at) => at < crossing && surely(!endsAbove, at)) ?? null
  const to = values.find((_, at) => at >= crossing && surely(endsAbove, at)) ?? null
  return { criticalPoint, criticalBracket: { from, to } }
}

/** A reading's order parameter: how far it has moved from where it started. */
class Curve {
  readonly info: OrderParameter
  readonly baseline: number
  readonly phi: number[]
  readonly zeroPoint: number

  constructor(
    reading: string,
    series: readonly number[],
    private readonly sweep: { values: readonly number[]; step: number },
    private readonly settings: AnalysisSettings,
  ) {
    const baseline = series[0]!
    const direction = own(settings.direction, reading) ?? (series.at(-1)! < baseline ? 'falls' : 'rises')
    this.info = { name: `phi_${reading}`, reading, direction }
    this.baseline = baseline
    this.phi = series.map((value) => (direction === 'falls' ? baseline - value : value - baseline))
    this.zeroPoint = sweep.values[this.phi.findLastIndex((value) => Math.abs(value) <= settings.tolerance)]!
  }

  exponent(window: Window): number | null {
    const { step } = this.sweep
    const unit = countsInSteps(window, step, this.settings) ? step : 1
    const [near, far] = window.map((distance) =>
      this.phiAt(addSteps(this.zeroPoint, unit, distance)),
    ) as Window
    const run = wholeLog2(window[1]) - wholeLog2(window[0])
    if (near <= 0 || far <= 0 || run === 0) return null
    return Math.floor((1000 * (wholeLog2(far) - wholeLog2(near))) / run)
  }

  robustness(): Robustness {
    const { windows, driftWarnPermille } = this.settings
    const betas = windows.map((window) => this.exponent(window))
    const known = betas.filter((beta) => beta !== null)
    const spread = known.length > 0 ? Math.max(...known) - Math.min(...known) : 0
    const { zeroPoint } = this
    return { orderParameter: this.info.name, zeroPoint, betas, spread, drifts: spread > driftWarnPermille }
  }

  /** An unscanned value counts as 0, which has no exponent either. */
  private phiAt(value: number): number {
    return this.phi[this.sweep.values.indexOf(value)] ?? 0
  }
}

/** Bit length less one. Math.log2 rounds up just below large powers of two. */
function wholeLog2(positive: number): number {
  return positive.toString(2).length - 1
}
