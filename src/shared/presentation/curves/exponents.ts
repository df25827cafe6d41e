import { addSteps } from '#shared/model/decimal'
import { commonStepOf, hasExponent, robustnessOf } from '#shared/model/game/exponents'
import { rangeValuesOf, type CurvesResult, type Robustness } from '#shared/model/game/result'
import { countsInSteps, type AnalysisSettings, type Window } from '#shared/model/game/settings'
import { sweptText } from '#shared/model/game/swept'
import { isFlat } from '../game/ranking'
import { leadOf } from './sentences'

/** A table of readings has no step of its own. */
type Settings = AnalysisSettings & { step?: number }

export function formatWindow([lo, hi]: Window): string {
  return `${lo}–${hi}`
}

/** How far a distance of 1 in the window reaches. Undefined unless it counts in steps. */
function windowStep(result: CurvesResult, settings: Settings, window: Window): number | undefined {
  const step = settings.step ?? commonStepOf(rangeValuesOf(result) ?? [])
  return countsInSteps(window, step, settings) ? step : undefined
}

/** "1–6", or "1–6 steps" if that is what it counts. */
export function describeWindow(result: CurvesResult, settings: Settings, window = settings.window): string {
  return formatWindow(window) + (windowStep(result, settings, window) === undefined ? '' : ' steps')
}

/** The line that stands in for the chart and tables of exponents. Undefined if any reading has one. */
export function noExponentLine(result: CurvesResult, settings: Settings): string | undefined {
  return result.robustness.some((row) => hasExponent(result, row))
    ? undefined
    : exponentLine(result, settings)
}

/** Why a reading has no exponent, or else how its window is counted if that needs saying. */
export function exponentLine(
  result: CurvesResult,
  settings: Settings,
  reading = leadOf(result).name,
): string | undefined {
  const row = robustnessOf(result, reading)
  if (!row || !hasExponent(result, row)) {
    const others = result.robustness.some((each) => hasExponent(result, each))
    return `There is no exponent${others ? ` for ${reading}` : ''}: ${obstacleOf(result, settings, reading, row)}.`
  }
  const step = windowStep(result, settings, settings.window)
  if (step === undefined) return undefined
  return `The exponent's window, ${formatWindow(settings.window)}, counts in steps of ${sweptText(result, step)}.`
}

function obstacleOf(
  result: CurvesResult,
  settings: Settings,
  reading: string,
  row: Robustness | undefined,
): string {
  const values = rangeValuesOf(result)
  if (result.values.length === 1) return 'it takes a range of values, and only one was measured'
  if (!values) return `the options of ${result.param!} have no order`
  if (!row) return `${reading} lacks a value in part of the scan`
  if (isFlat(result.estimates[reading]!)) return `${reading} does not move`

  const curve = result.curves[row.orderParameter]!
  if (curve.every((value) => value === 0))
    return `${reading} moves too little to show in the whole numbers that exponents are measured on`
  if (row.zeroPoint === values.at(-1)) return `${reading} ends where it started`

  const step = windowStep(result, settings, settings.window) ?? 1
  const window = `the window ${describeWindow(result, settings)}`
  const ends = settings.window.map((distance) => addSteps(row.zeroPoint, step, distance))
  const at = (value: number): string => `${result.param!} ${sweptText(result, value)}`
  const missing = ends.findLast((end) => !values.includes(end))
  if (missing !== undefined && missing > values.at(-1)!)
    return `${reading} starts to move after ${at(row.zeroPoint)}, so ${window} needs the scan to reach ${sweptText(result, missing)}`
  if (missing !== undefined) return `${window} needs ${at(missing)}, which the scan skips`
  const against = ends.find((end) => curve[values.indexOf(end)]! <= 0)
  if (against === undefined) return `${window} is too narrow; its far end must be about twice its near one`
  const { direction } = result.orderParameters.find(({ name }) => name === row.orderParameter)!
  return `at ${at(against)}, where ${window} measures it, ${reading} is not ${direction === 'rises' ? 'above' : 'below'} where it started`
}
