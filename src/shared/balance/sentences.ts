import { own } from '../records'
import { capitalise, count, formatInteger, formatMilli, formatPermille } from '../words'
import { describeExponent } from './exponents'
import type { CurvesResult, ReadingInfo, ReadingTable, ScanResult } from './result'
import type { Unit } from '../quantity'

/** Wins collapse if one step of the scan takes this much off them, in thousandths of all plays. */
const COLLAPSE = 200

export function formatReading(value: number, unit: Unit): string {
  return unit === 'permille'
    ? formatPermille(value)
    : unit === 'milli'
      ? formatMilli(value)
      : formatInteger(value)
}

export function headlineOf({ readingInfo }: Pick<ReadingTable, 'readingInfo'>): ReadingInfo {
  return readingInfo[0]!
}

/** A reading or output as the subject of a sentence. Only the usual names for winning are reworded. */
export function subjectOf(name: string): { noun: string; wins: boolean; verb: (plural: string) => string } {
  const wins = /^(win|wins|won|win_?rate|victory)$/i.test(name)
  const singular = (plural: string): string => (plural === 'are' ? 'is' : `${plural}s`)
  return { noun: wins ? 'Wins' : name, wins, verb: (plural) => (wins ? plural : singular(plural)) }
}

/** The answer of a scan, in one sentence. */
export function scanSentence(result: CurvesResult, threshold: number): string {
  const { name, unit } = headlineOf(result)
  const { noun, wins, verb } = subjectOf(name)
  const { param, values, criticalPoint } = result
  const series = result.readings[name]!
  const show = (value: number): string => formatReading(value, unit)

  if (values.length === 1) {
    const where = param === null ? '' : ` at ${param} ${values[0]!}`
    return `${noun} ${verb('come')} to ${show(series[0]!)}${where}.`
  }
  if (criticalPoint !== null) {
    const at = values.indexOf(criticalPoint)
    const between = `between ${param!} ${values[at - 1]!} and ${criticalPoint}`
    if (series[0]! < threshold) return `${noun} ${verb('climb')} to ${show(threshold)} ${between}.`
    if (wins && series[at - 1]! - series[at]! >= COLLAPSE) return `Wins collapse ${between}.`
    return `${noun} ${verb('fall')} below ${show(threshold)} ${between}.`
  }
  const span = `from ${param!} ${values[0]!} to ${values.at(-1)!}`
  if (series.every((value) => value === series[0]))
    return `${noun} ${verb('stay')} at ${show(series[0]!)} ${span}.`
  const side = series[0]! >= threshold ? 'at or above' : 'below'
  return unit === 'permille' || wins
    ? `${noun} ${verb('stay')} ${side} ${show(threshold)} ${span}.`
    : `${noun} moves from ${show(series[0]!)} to ${show(series.at(-1)!)} as ${param!} goes from ${values[0]!} to ${values.at(-1)!}.`
}

/** How steep the answer is and how far it can be trusted. */
export function scanDetail(result: CurvesResult | ScanResult): string {
  const { name, unit } = headlineOf(result)
  const show = (value: number): string => formatReading(value, unit)
  const source = 'seedCount' in result ? `over ${count(result.seedCount, 'seed')}` : 'as measured elsewhere'
  const band = own(result.intervals, name)
  if (result.values.length === 1) {
    const interval = band ? `; the 95% interval is ${show(band.low[0]!)} to ${show(band.high[0]!)}` : ''
    return `${capitalise(source)}${interval}.`
  }
  const series = result.readings[name]!
  const at = result.criticalPoint === null ? -1 : result.values.indexOf(result.criticalPoint)
  const [before, after] = at < 0 ? [series[0]!, series.at(-1)!] : [series[at - 1]!, series[at]!]
  const move = `From ${show(before)} to ${show(after)} ${at < 0 ? 'across the scan' : 'in that step'}, ${source}.`
  return [move, trustInCrossing(result, at), steepness(result)].filter(Boolean).join(' ')
}

function trustInCrossing({ criticalBracket, values }: CurvesResult, at: number): string {
  if (!criticalBracket) return ''
  const { from, to } = criticalBracket
  if (from === values[at - 1] && to === values[at]) return 'The 95% intervals agree on that step.'
  if (from === null || to === null) return 'The 95% intervals cannot confirm the crossing: use more seeds.'
  return `Within the 95% intervals it could be anywhere from ${from} to ${to}.`
}

function steepness(result: CurvesResult): string {
  const row = result.robustness[0]!
  if (!row.drifts && result.betaPermille[row.orderParameter] === null) return ''
  return `The exponent is ${describeExponent(result, row)}${row.drifts ? ', depending on the window' : ''}.`
}
