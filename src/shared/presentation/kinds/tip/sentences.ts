import type { Estimate } from '#shared/model/estimate'
import { sweptText } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { count, formatInteger, listOf } from '#shared/model/words'
import { exactBasis } from '../../exact/wording'
import { coverageOf, subjectOf } from '../../game/wording'
import { MOST_OPTIONS_TOLD } from '../phase-map/option-sentences'

const MOST_CROSSINGS_TOLD = 3

export function tipSentence({ settings, result }: Measured<'tip'>): string {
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

export function tipDetails({ result }: Measured<'tip'>): string[] {
  const { steepest, readingInfo, plays, gridPlays, mostSeeds, probes, coverage } = result
  const show = (estimate: Estimate): string => formatQuantity({ ...estimate, unit: readingInfo.unit })
  const cost = coverage
    ? `The figures at ${count(probes.length, 'value')} are ${exactBasis(coverage)}.`
    : `It took ${count(plays, 'play')} at ${count(probes.length, 'value')}; every value at ${count(mostSeeds, 'seed')} would take ${formatInteger(gridPlays)}.`
  const known = probes.filter(({ estimate }) => estimate.value !== null)
  const gaps = probes.filter((probe) => !known.includes(probe)).map(({ value }) => sweptText(result, value))
  if (known.length === 0) return [cost]
  const rest =
    gaps.length > 0
      ? [`${readingInfo.name} has no value at ${result.param} ${listOf(gaps, MOST_OPTIONS_TOLD)}.`, cost]
      : [cost]
  if (!steepest) return [`${readingInfo.name} is ${show(known[0]!.estimate)} at every value played.`, ...rest]
  const { from, to, estimates, seedCount, clear } = steepest
  const doubt = clear || coverage ? '' : ', though noise may have picked it'
  const basis = coverageOf(estimates, seedCount) ?? (coverage ? '' : count(seedCount, 'seed'))
  return [
    `The steepest step found is from ${sweptText(result, from)} to ${sweptText(result, to)} (${show(estimates[0])} to ${show(estimates[1])}${basis && ` over ${basis}`})${doubt}.`,
    ...rest,
  ]
}
