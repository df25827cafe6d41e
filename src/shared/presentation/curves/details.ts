import { isWeighed } from '#shared/model/estimate'
import { isWhole } from '#shared/model/game/exact'
import { describeExponent, hasExponent, robustnessOf } from '#shared/model/game/exponents'
import type { CurvesResult, ScanResult } from '#shared/model/game/result'
import { sweptText } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import { capitalise, count } from '#shared/model/words'
import { isUncertain } from '../charts/quantities'
import { describeSpans } from '../compare/spans'
import { exactBasis, intervalName } from '../exact/wording'
import { coverageOf, roundingNote } from '../game/wording'
import { crossingOf, groupSentence, leadOf, pointsOf, seedCountIn, type CurvePoint } from './sentences'

type Scan = CurvesResult | ScanResult

/** How steep the answer is and how far it can be trusted. */
export function scanDetail(result: Scan): string {
  const lead = leadOf(result)
  const { unit } = lead
  const points = pointsOf(result, lead)
  const source = sourceOf(result)
  if (result.values.length === 1) {
    const [point] = points
    const of =
      point && lead.by !== undefined
        ? ` ${lead.name} is ${formatQuantity({ ...point, unit })} in all, and`
        : ''
    return point && isUncertain(point) && !isWeighed(point)
      ? `${capitalise(source)};${of} the 95% interval is ${formatQuantity({ ...point, unit }, { show: 'interval' })}.`
      : `${capitalise(source)}.`
  }
  const crossing = crossingOf(result)
  if (!crossing) return [`${capitalise(source)}.`, steepness(result, lead.name)].filter(Boolean).join(' ')
  // Each is told apart from the other, or a small step would read as none.
  const [before, after] = crossing.map((point, at) =>
    formatQuantity({ ...point, unit }, { apartFrom: [(point.value + crossing[1 - at]!.value) / 2] }),
  )
  const move = `From ${before!} to ${after!} in that step${isExact(result) ? ':' : ','} ${source}.`
  return [move, trustInCrossing(result, crossing), steepness(result, lead.name)].filter(Boolean).join(' ')
}

/** What the sentence leaves out: the names of readings with `by`, gaps, and figures that cover only some plays. */
export function scanNotes(result: Scan): string[] {
  const lead = leadOf(result)
  const isSweep = result.values.length > 1
  const notes = result.readingInfo.flatMap((reading) => {
    const estimates = result.estimates[reading.name]!
    // There the sentence is that of the groups.
    const groupsLead = reading === lead && reading.by !== undefined && !isSweep
    const coverage =
      (reading !== lead || groupsLead) &&
      !isPartlyWeighed(result) &&
      coverageOf(estimates, seedCountIn(result))
    const gaps = estimates.filter(({ value }) => value === null).length
    const where = describeSpans(result, (at) => estimates[at]!.value === null, true)
    return [
      reading.by !== undefined && !groupsLead && groupSentence(result, reading),
      coverage && `${reading.name} covers ${coverage}.`,
      gaps > 0 &&
        gaps < estimates.length &&
        `${reading.name} has no value ${result.isChoice ? 'with' : 'at'} ${where}.`,
      gaps === estimates.length && reading !== lead && `${reading.name} has no value in any play.`,
    ]
  })
  return [...notes.filter((note) => typeof note === 'string'), ...roundingNote(result, result.readingInfo)]
}

/** Every reading then covers only some plays, which is said once. */
function isPartlyWeighed(result: Scan): boolean {
  return 'exact' in result && !isExact(result)
}

function isExact(result: Scan): boolean {
  return 'seedCount' in result && (result.exact?.coverage.every(isWhole) ?? result.isDeterministic === true)
}

function sourceOf(result: Scan): string {
  if (!('seedCount' in result)) return 'as measured elsewhere'
  if (result.exact) return exactBasis(result.exact.coverage)
  return result.isDeterministic
    ? 'exact, since nothing is left to chance'
    : `over ${count(result.seedCount, 'seed')}`
}

function trustInCrossing(result: Scan, [before, after]: [CurvePoint, CurvePoint]): string {
  const { criticalBracket, values } = result
  if (!criticalBracket || isExact(result)) return ''
  const { from, to } = criticalBracket
  const intervals = intervalName([before], true)
  if (from === values[before.index] && to === values[after.index])
    return `The ${intervals} agree on that step.`
  if (from === null || to === null)
    return `The ${intervals} cannot confirm the crossing: use ${isWeighed(before) ? '' : 'more '}seeds.`
  return `Within the ${intervals} it could be anywhere from ${sweptText(result, from)} to ${sweptText(result, to)}.`
}

function steepness(result: CurvesResult, reading: string): string {
  const row = robustnessOf(result, reading)
  if (!row || !hasExponent(result, row)) return ''
  return `The exponent is ${describeExponent(result, row)}${row.drifts ? ', depending on the window' : ''}.`
}
