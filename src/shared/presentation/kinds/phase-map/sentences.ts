import { reaches, type Estimate } from '#shared/model/estimate'
import { knobText, notationIn } from '#shared/model/game/knobs'
import type { Sweep } from '#shared/model/game/sweep'
import { sweptText } from '#shared/model/game/swept'
import { mappedReading, type MapRow, type PhaseMapResult } from '#shared/model/kinds/phase-map/types'
import { formatQuantity } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { count, listOf } from '#shared/model/words'
import { exactBasis } from '../../exact/wording'
import { isFlat } from '../../game/ranking'
import { coverageOf, sideOf, subjectOf } from '../../game/wording'
import { matchupSentence, mixCertainty } from './matchup-sentences'
import { optionColumnsSentence, optionRowsSentence } from './option-sentences'

export function mapSentence(run: Measured<'phase-map'>): string {
  const { matchups, param, isChoice } = run.result
  if (matchups) return matchupSentence(matchups, param)
  if (isChoice) return optionColumnsSentence(run)
  return 'options' in run.settings.by ? optionRowsSentence(run) : rangesSentence(run)
}

function rangesSentence({ settings, result }: Measured<'phase-map'>): string {
  const { param, by } = settings
  const { noun, verb } = subjectOf(settings.reading)
  const crossed = result.rows.filter(({ crossings }) => crossings.length > 0)
  if (crossed.length === 0) return uncrossedSentence(settings, by.param, result)

  const opening = `${noun} ${verb('tip')} past ${formatQuantity({ value: settings.threshold, unit: mappedReading(result, settings.reading).unit })}`
  const at = ({ crossings }: MapRow): string => sweptText(result, crossings[0]!.to)
  const held = ({ value }: MapRow): string => knobText(value, notationIn(result, by.param))
  if (crossed.length === result.rows.length && crossed.every((row) => at(row) === at(crossed[0]!))) {
    return `${opening} at ${param} ${at(crossed[0]!)}, for every ${by.param} on the map.`
  }
  const told = [...new Set([crossed[0]!, crossed.at(-1)!])]
  const clauses = [
    `at ${param} ${at(told[0]!)} when ${by.param} is ${held(told[0]!)}`,
    ...told.slice(1).map((row) => `at ${at(row)} when it is ${held(row)}`),
  ]
  return `${opening} ${listOf(clauses)}.`
}

function uncrossedSentence(
  { reading, threshold, param }: Omit<Sweep, 'seeds'>,
  by: string,
  result: PhaseMapResult,
): string {
  const { noun, verb } = subjectOf(reading)
  const { unit } = mappedReading(result, reading)
  const rows = result.rows
    .map(({ value, estimates }) => ({
      value,
      known: estimates[reading]!.filter((each) => each.value !== null),
    }))
    .filter(({ known }) => known.length > 0)
  if (rows.length === 0) return `${noun} ${verb('have')} no value anywhere on the map.`
  const above = rows.map(({ known }) => reaches(known[0]!.value!, threshold))
  const turn = above.indexOf(!above[0])
  if (turn > 0) {
    const held = knobText(rows[turn]!.value, notationIn(result, by))
    return `${noun} ${verb('tip')} past ${formatQuantity({ value: threshold, unit })} at ${by} ${held}, for every ${param} on the map.`
  }
  const all = rows.flatMap(({ known }) => known).sort((a, b) => a.value! - b.value!)
  const show = (estimate: Estimate): string =>
    formatQuantity({ ...estimate, unit }, { apartFrom: [threshold] })
  const line = sideOf(all[0]!.value!, threshold, unit)
  const side = line ? `, always ${line}` : ''
  return isFlat(all)
    ? `${noun} ${verb('stay')} at ${show(all[0]!)} across the map${side}.`
    : `${noun} ${verb('range')} from ${show(all[0]!)} to ${show(all.at(-1)!)} across the map${side}.`
}

export function mapDetails({ settings, result }: Measured<'phase-map'>): string[] {
  const { rows, values, seedCount, matchups, exact } = result
  const basis = exact ? exactBasis(exact.coverage) : `each over the same ${count(seedCount, 'seed')}`
  const size = `${count(values.length * rows.length, matchups ? 'pairing' : 'point')}, ${basis}.`
  const { reading } = settings
  const all = rows.flatMap(({ estimates }) => estimates[reading]!)
  const [coverage, gaps] = [coverageOf(all, seedCount), all.filter(({ value }) => value === null).length]
  return [
    size,
    matchups && mixCertainty(matchups),
    coverage && `${reading} covers ${coverage}.`,
    gaps > 0 && `${reading} has no value at ${count(gaps, 'point')}.`,
    rows.some(({ crossings }) => crossings.length > 0) &&
      `The boundary is as measured: noise can shift it where ${reading} changes slowly.`,
  ].filter((detail) => typeof detail === 'string')
}
