import type { Figure } from '#shared/model/figure'
import { exponentRange } from '#shared/model/game/exponents'
import { notationIn } from '#shared/model/game/knobs'
import {
  headlineOf,
  rangeValuesOf,
  type CurvesResult,
  type ReadingInfo,
  type Robustness,
} from '#shared/model/game/result'
import { atValue, tellingIndex } from '#shared/model/game/swept'
import { hasInterval } from '#shared/model/quantity'
import { own } from '#shared/model/records'

/** A longer scan offers only its round values, which versions with other ranges are likely to share. */
const MOST_VALUES = 200

export function curveFigures(result: CurvesResult): Figure[] {
  const readings = result.readingInfo.flatMap((info) =>
    offeredIndexes(result.values).map((at) => readingFigure(result, info, at)),
  )
  if (result.param === null || result.isChoice || result.values.length < 2) return readings
  return [criticalFigure(result), ...result.robustness.map((row) => exponentFigure(result, row)), ...readings]
}

export function isReading({ key }: Figure): boolean {
  return key.startsWith('reading/')
}

function offeredIndexes(values: readonly unknown[]): number[] {
  const all = values.map((_, at) => at)
  if (values.length <= MOST_VALUES) return all
  const stride = 10 ** Math.ceil(Math.log10(values.length / MOST_VALUES))
  return all.filter((at) => at % stride === 0)
}

function criticalFigure(result: CurvesResult): Figure {
  const { from = null, to = null } = result.criticalBracket ?? {}
  // The critical point is the first value past the threshold, so it lies after the last one surely before.
  const low = from === null ? undefined : rangeValuesOf(result)![result.values.indexOf(from) + 1]
  return {
    key: `critical-point/${result.param!}`,
    label: `Critical point (${result.param!})`,
    group: 'Curve',
    unit: notationIn(result, result.param).percent ? 'fraction' : 'plain',
    value: result.criticalPoint,
    ...(low !== undefined && to !== null && { range: { low, high: to } }),
    ...(result.criticalPoint !== null && { featured: true }),
  }
}

function exponentFigure(result: CurvesResult, row: Robustness): Figure {
  const { reading } = result.orderParameters.find(({ name }) => name === row.orderParameter)!
  const range = exponentRange(row)
  return {
    key: `exponent/${reading}`,
    label: `Exponent of ${reading}`,
    group: 'Curve',
    unit: 'milli',
    value: own(result.betaPermille, row.orderParameter) ?? null,
    ...(range && { range: { low: range.least, high: range.most } }),
  }
}

function readingFigure(result: CurvesResult, { name, unit }: ReadingInfo, at: number): Figure {
  const { param, values } = result
  const estimate = result.estimates[name]![at]!
  const where = param === null ? '' : ` at ${param} ${values[at]!}`
  const featured = values.length === 1 || (name === headlineOf(result).name && at === tellingIndex(result))
  return {
    key: `reading/${name}${where}`,
    label: `${name}${atValue(result, at)}`,
    group: param === null ? 'Readings' : name,
    unit,
    value: estimate.value,
    plays: estimate.plays,
    ...(hasInterval(estimate) && { range: { low: estimate.low, high: estimate.high } }),
    ...(featured && { featured }),
  }
}
