import { knobText, notationIn } from '#shared/model/game/knobs'
import { strongestNudge, type Influence } from '#shared/model/kinds/sensitivity/types'
import { formatQuantity } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { count, listOf } from '#shared/model/words'
import { describeSize } from '../../game/change-format'
import { MOST_RIVALS_TOLD } from '../../game/ranking-words'
import { coverageOf, positionNote, subjectOf } from '../../game/wording'

export function sensitivitySentence({ result }: Measured<'sensitivity'>): string {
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
  const names = rivals.map(({ name }) => name)
  return names.length > 0 ? [`${listOf(names, MOST_RIVALS_TOLD)} may matter as much.`] : []
}

export function sensitivityDetails({ settings, result }: Measured<'sensitivity'>): string[] {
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
    `Each value${settings.only ? ` of ${listOf(settings.only)}` : ''} was nudged by about ${settings.nudgePercent}%, one step at least: ${listOf(verdicts)}.`,
    ...positionNote(influences.map(({ name }) => name)),
  ]
}
