import { reaches, type Estimate } from '#shared/model/estimate'
import { describeKnobs, knobText, notationIn } from '#shared/model/game/knobs'
import type { ReadingInfo } from '#shared/model/game/result'
import type { Sweep } from '#shared/model/game/sweep'
import type { MapRow, PhaseMapResult } from '#shared/model/kinds/phase-map/types'
import { strongestNudge, type Influence } from '#shared/model/kinds/sensitivity/types'
import type { TuningKind } from '#shared/model/kinds/tuning'
import { formatQuantity } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { count, formatInteger, listOf } from '#shared/model/words'
import { describeSize } from '../game/change-format'
import { isFlat } from '../game/ranking'
import { sweptText } from '../game/swept'
import { coverageOf, roundingNote, sideOf, subjectOf } from '../game/wording'

const MOST_CROSSINGS_TOLD = 3
const MOST_OPTIONS_TOLD = 4
const MOST_RIVALS_TOLD = 2

/** The answer in one line. */
export function tuningSentence(run: Measured<TuningKind>): string {
  if (run.kind === 'tip') return tipSentence(run)
  return run.kind === 'phase-map' ? mapSentence(run) : sensitivitySentence(run)
}

/** Sentences that qualify the answer. */
export function tuningDetails(run: Measured<TuningKind>): string[] {
  const details =
    run.kind === 'tip'
      ? tipDetails(run)
      : run.kind === 'phase-map'
        ? mapDetails(run)
        : sensitivityDetails(run)
  const held = describeKnobs(run.settings.fixed, run.result)
  const readings = [run.result.readingInfo].flat()
  return [...details, ...(held ? [`Held at ${held}.`] : []), ...roundingNote(run.result, readings)]
}

export function mappedReading({ readingInfo }: PhaseMapResult, reading: string): ReadingInfo {
  return readingInfo.find(({ name }) => name === reading)!
}

function tipSentence({ settings, result }: Measured<'tip'>): string {
  const { param, readingInfo, crossings, probes } = result
  const { noun, verb } = subjectOf(readingInfo.name)
  const threshold = formatQuantity({ value: settings.threshold, unit: readingInfo.unit })
  const text = (value: number): string => sweptText(result, value)
  if (probes.every(({ estimate }) => estimate.value === null))
    return `${noun} ${verb('have')} no value in any play.`
  if (crossings.length > MOST_CROSSINGS_TOLD) {
    const { from, to } = crossings[0]!
    return `${noun} ${verb('swing')} past ${threshold} ${crossings.length} times, first between ${param} ${text(from)} and ${text(to)}.`
  }
  if (crossings.length > 0) {
    const clauses = crossings.map(({ from, to }, at) => {
      const rises = probes.find(({ value }) => value === to)!.side === 'above'
      const move = rises ? `${verb('climb')} to` : `${verb('fall')} below`
      return at === 0
        ? `${move} ${threshold} between ${param} ${text(from)} and ${text(to)}`
        : `${move} it between ${text(from)} and ${text(to)}`
    })
    return `${noun} ${clauses.join(', then ')}.`
  }
  const span = `from ${param} ${text(probes[0]!.value)} to ${text(probes.at(-1)!.value)}`
  const sides = new Set(probes.map(({ side }) => side))
  if (sides.has('undecided'))
    return `${noun} ${verb('come')} close to ${threshold} ${span}, with no sure crossing.`
  return `${noun} ${verb('stay')} ${sides.has('above') ? 'at or above' : 'below'} ${threshold} ${span}.`
}

function tipDetails({ result }: Measured<'tip'>): string[] {
  const { steepest, readingInfo, plays, gridPlays, mostSeeds, probes } = result
  const show = (estimate: Estimate): string => formatQuantity({ ...estimate, unit: readingInfo.unit })
  const cost = `It took ${count(plays, 'play')} at ${count(probes.length, 'value')}; every value at ${count(mostSeeds, 'seed')} would take ${formatInteger(gridPlays)}.`
  const known = probes.filter(({ estimate }) => estimate.value !== null)
  const gaps = probes.filter((probe) => !known.includes(probe)).map(({ value }) => sweptText(result, value))
  if (known.length === 0) return [cost]
  const rest =
    gaps.length > 0
      ? [`${readingInfo.name} has no value at ${result.param} ${listOf(gaps, MOST_OPTIONS_TOLD)}.`, cost]
      : [cost]
  if (!steepest) return [`${readingInfo.name} is ${show(known[0]!.estimate)} at every value played.`, ...rest]
  const { from, to, estimates, seedCount, clear } = steepest
  const doubt = clear ? '' : ', though noise may have picked it'
  return [
    `The steepest step found is from ${sweptText(result, from)} to ${sweptText(result, to)} (${show(estimates[0])} to ${show(estimates[1])} over ${coverageOf(estimates, seedCount) ?? count(seedCount, 'seed')})${doubt}.`,
    ...rest,
  ]
}

function mapSentence({ settings, result }: Measured<'phase-map'>): string {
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
  const listsAll = 'options' in by && result.rows.length <= MOST_OPTIONS_TOLD
  const told = listsAll ? crossed : [...new Set([crossed[0]!, crossed.at(-1)!])]
  const never = listsAll ? result.rows.filter((row) => !crossed.includes(row)) : []
  const clauses = [
    `at ${param} ${at(told[0]!)} when ${by.param} is ${held(told[0]!)}`,
    ...told.slice(1).map((row) => `at ${at(row)} when it is ${held(row)}`),
    ...never.map((row) => `nowhere when it is ${held(row)}`),
  ]
  return `${opening} ${listOf(clauses)}.`
}

function uncrossedSentence({ reading, threshold, param }: Sweep, by: string, result: PhaseMapResult): string {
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

function mapDetails({ settings, result }: Measured<'phase-map'>): string[] {
  const { rows, values, seedCount } = result
  const size = `${count(values.length * rows.length, 'point')}, each over the same ${count(seedCount, 'seed')}.`
  const { reading } = settings
  const all = rows.flatMap(({ estimates }) => estimates[reading]!)
  const [coverage, gaps] = [coverageOf(all, seedCount), all.filter(({ value }) => value === null).length]
  return [
    size,
    coverage && `${reading} covers ${coverage}.`,
    gaps > 0 && `${reading} has no value at ${count(gaps, 'point')}.`,
    rows.some(({ crossings }) => crossings.length > 0) &&
      `The boundary is as measured: noise can shift it where ${reading} changes slowly.`,
  ].filter((detail) => typeof detail === 'string')
}

function sensitivitySentence({ result }: Measured<'sensitivity'>): string {
  const { influences, readingInfo, seedCount } = result
  const [top] = influences as [Influence]
  const reading = subjectOf(readingInfo.name).inner
  if (top.verdict === 'unplayable') return 'None of the nudges could be played.'
  if (top.verdict === 'none') return `No nudge changes ${reading} on any seed.`
  if (top.verdict === 'noise')
    return `No nudge moves ${reading} by more than noise, over ${count(seedCount, 'seed')}.`
  const { value, effect } = strongestNudge(top)!
  const [from, to] = [top.value, value].map((each) => knobText(each, notationIn(result, top.name)))
  const move = effect.verdict === 'higher' ? 'raises' : 'lowers'
  return `${top.name} matters most: going from ${from!} to ${to!} ${move} ${reading} by ${describeSize(effect.estimate, readingInfo.unit)}.`
}

/** The lead is only a lead if its interval stands clear of the next ones. */
function closeRivals(influences: Influence[]): string[] {
  const [top, ...others] = influences.filter(({ verdict }) => verdict === 'real')
  if (!top) return []
  const reach = (influence: Influence): number[] => {
    const { low, high } = strongestNudge(influence)!.effect.estimate
    return [Math.abs(low ?? 0), Math.abs(high ?? Infinity)]
  }
  const rivals = others.filter((other) => Math.max(...reach(other)) >= Math.min(...reach(top)))
  if (rivals.length === 0) return []
  return [
    `${listOf(
      rivals.map(({ name }) => name),
      MOST_RIVALS_TOLD,
    )} may matter as much.`,
  ]
}

function sensitivityDetails({ settings, result }: Measured<'sensitivity'>): string[] {
  const { influences, readingInfo, estimate, seedCount } = result
  const tally = (verdict: Influence['verdict'], one: string, many: string): string[] => {
    const amount = influences.filter((each) => each.verdict === verdict).length
    return amount === 0 ? [] : [count(amount, one, many)]
  }
  const verdicts = [
    ...tally('real', 'has a real effect', 'have a real effect'),
    ...tally('noise', 'cannot be told from noise', 'cannot be told from noise'),
    ...tally('none', 'changes nothing', 'change nothing'),
    ...tally('unplayable', 'could not be played', 'could not be played'),
  ]
  return [
    ...closeRivals(influences),
    `${readingInfo.name} starts at ${formatQuantity({ ...estimate, unit: readingInfo.unit }, { inSentence: true })}, over ${coverageOf([estimate], seedCount) ?? count(seedCount, 'seed')}.`,
    `Each value was nudged by about ${settings.nudgePercent}%, one step at least: ${listOf(verdicts)}.`,
  ]
}
