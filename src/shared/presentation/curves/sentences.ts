import { reaches, type Estimate } from '#shared/model/estimate'
import {
  headlineOf,
  type CurvesResult,
  type ReadingInfo,
  type ReadingTable,
  type ScanResult,
} from '#shared/model/game/result'
import { atValue, placeOf, sweptText, tellingIndex } from '#shared/model/game/swept'
import { formatQuantity, isRate, wholeOf, type QuantityStyle } from '#shared/model/quantity'
import { capitalise } from '#shared/model/words'
import { clearlyDiffer, isFlat, rankedGroups, rankedOptions, standsAbove } from '../game/ranking'
import { rankingClause } from '../game/ranking-words'
import { coverageOf, sideOf, subjectOf, UNSET_THRESHOLD } from '../game/wording'

/** Wins collapse if one step of the scan takes this share of all plays off them. */
const COLLAPSE = 0.2

type Scan = CurvesResult | ScanResult

/** A reading at one swept value, where it has a figure. */
export interface CurvePoint extends Estimate {
  value: number
  index: number
}

export function pointsOf({ estimates }: ReadingTable, { name }: ReadingInfo): CurvePoint[] {
  return estimates[name]!.flatMap(({ value, low, high, plays, share }, index) =>
    value === null ? [] : { value, low, high, plays, share, index },
  )
}

export function seedCountIn(result: Scan): number | undefined {
  return 'seedCount' in result ? result.seedCount : undefined
}

/** The reading that the sentence is about: the headline, unless it is flat while another moves. */
export function leadOf(result: CurvesResult): ReadingInfo {
  const { readingInfo, estimates, criticalPoint } = result
  const headline = headlineOf(result)
  if (criticalPoint !== null || headline.by !== undefined) return headline
  return (
    readingInfo.find(({ name }) => clearlyDiffer(estimates[name]!)) ??
    readingInfo.find(({ name }) => !isFlat(estimates[name]!)) ??
    headline
  )
}

/** The headline on each side of the critical point. Undefined if there is none. */
export function crossingOf(result: CurvesResult): [before: CurvePoint, after: CurvePoint] | undefined {
  const points = pointsOf(result, headlineOf(result))
  const at = points.findIndex(({ index }) => result.values[index] === result.criticalPoint)
  return at > 0 ? [points[at - 1]!, points[at]!] : undefined
}

/** The answer of a scan, in one sentence. */
export function scanSentence(result: Scan, threshold: number): string {
  const [lead, headline] = [leadOf(result), headlineOf(result)]
  if (lead.by !== undefined && result.values.length === 1) {
    const groups = groupSentence(result, lead)
    if (groups) return groups
  }
  const coverage = coverageOf(result.estimates[lead.name]!, seedCountIn(result))
  const clause = mainClause(result, lead, lead === headline ? threshold : undefined)
  const aside =
    lead === headline ? '' : `, while ${subjectOf(headline.name).inner} ${restClause(result, headline)}`
  return `${subjectOf(lead.name).noun} ${clause}${coverage ? `, counting ${coverage}` : ''}${aside}.`
}

/** The top and bottom names of a reading with `by`. Undefined if no name has a value. */
export function groupSentence(
  result: Scan,
  { name, unit, by }: ReadingInfo,
  index = tellingIndex(result),
): string | undefined {
  const groups = rankedGroups(result.estimates[name]![index]!)
  if (groups.every(({ estimate }) => estimate.value === null)) return undefined
  const subject = subjectOf(name)
  const where = placeOf(result, index)
  const opening = where ? `${capitalise(where)}, ${subject.inner}` : subject.noun
  return `${opening} ${rankingClause(subject, by!, groups, unit)}.`
}

function mainClause(result: CurvesResult, reading: ReadingInfo, threshold: number | undefined): string {
  const subject = subjectOf(reading.name)
  const points = pointsOf(result, reading)
  if (points.length === 0) return `${subject.verb('have')} no value in any play`
  if (result.isChoice && result.values.length > 1)
    return rankingClause(subject, result.param!, rankedOptions(result, reading.name), reading.unit)
  if (points.length === 1) {
    const figure = formatQuantity({ ...points[0]!, unit: reading.unit }, { inSentence: true })
    const elsewhere = result.values.length > 1 ? `, and ${subject.verb('have')} no value elsewhere` : ''
    return `${subject.verb('come')} to ${figure}${atValue(result, points[0]!.index)}${elsewhere}`
  }
  const crossing = crossingOf(result)
  return crossing
    ? crossingClause(result, crossing, threshold!)
    : courseClause(result, reading, points, threshold)
}

function crossingClause(
  result: CurvesResult,
  [before, after]: [CurvePoint, CurvePoint],
  threshold: number,
): string {
  const { name, unit } = headlineOf(result)
  const { wins, verb } = subjectOf(name)
  const [from, to] = [before, after].map(({ index }) => sweptText(result, result.values[index]!))
  const between = `between ${result.param!} ${from!} and ${to!}`
  const line = formatQuantity({ value: threshold, unit })
  if (reaches(after.value, threshold)) return `${verb('climb')} to ${line} ${between}`
  // A table from elsewhere has no units, but gives its wins in thousandths as a scan does.
  const collapses =
    wins && reaches(before.value - after.value, COLLAPSE * wholeOf(isRate(unit) ? unit : 'permille'))
  if (!collapses) return `${verb('fall')} below ${line} ${between}`
  return threshold === UNSET_THRESHOLD ? `collapse ${between}` : `collapse below ${line} ${between}`
}

/** For a reading that crosses nothing. */
function courseClause(
  result: CurvesResult,
  { name, unit }: ReadingInfo,
  points: CurvePoint[],
  threshold?: number,
): string {
  const { verb } = subjectOf(name)
  const style: QuantityStyle = { apartFrom: threshold === undefined ? [] : [threshold] }
  const show = (point: CurvePoint): string => formatQuantity({ ...point, unit }, style)
  const where = ({ index }: CurvePoint): string => sweptText(result, result.values[index]!)
  const [first, last] = [points[0]!, points.at(-1)!]
  const side = threshold === undefined ? undefined : sideOf(first.value, threshold, unit)
  if (isFlat(points))
    return `${verb('stay')} at ${show(first)} from ${result.param!} ${where(first)} to ${where(last)}${side ? `, which is ${side}` : ''}`

  const [lowest, highest] = extremePoints(points)
  const turn = [first, last].every((end) => standsAbove(highest, end, points.length))
    ? `, with a peak of ${show(highest)} at ${where(highest)}`
    : [first, last].every((end) => standsAbove(end, lowest, points.length))
      ? `, with a low of ${show(lowest)} at ${where(lowest)}`
      : ''
  const span = `as ${result.param!} goes from ${where(first)} to ${where(last)}`
  const course =
    turn || (clearlyDiffer(points) && !isFlat([first, last]))
      ? `${verb('move')} from ${show(first)} to ${show(last)} ${span}${turn}`
      : `${verb('stay')} between ${show(lowest)} and ${show(highest)} ${span}`
  return side ? `${course}, always ${side}` : course
}

/** For a headline that has nothing to tell. */
function restClause(result: CurvesResult, reading: ReadingInfo): string {
  const { verb } = subjectOf(reading.name)
  const points = pointsOf(result, reading)
  if (points.length === 0) return `${verb('have')} no value`
  const [lowest, highest] = extremePoints(points).map((point) =>
    formatQuantity({ ...point, unit: reading.unit }),
  )
  return isFlat(points)
    ? `${verb('stay')} at ${lowest!}`
    : `${verb('stay')} between ${lowest!} and ${highest!}`
}

function extremePoints(points: CurvePoint[]): [lowest: CurvePoint, highest: CurvePoint] {
  return [
    points.reduce((sofar, point) => (point.value < sofar.value ? point : sofar)),
    points.reduce((sofar, point) => (point.value > sofar.value ? point : sofar)),
  ]
}
