import { formatOdds } from '#shared/model/kinds/story/notation'
import { chancesOf, type Chance } from '#shared/model/kinds/story/odds'
import type { Certainty, DialogueResult, SampledOdds, StoryResult } from '#shared/model/kinds/story/result'
import { own } from '#shared/model/records'

/** A story that has dialogue. */
export type PlayedStory = StoryResult & DialogueResult

/** One way for a playthrough to come out. */
export interface StoryOutcome {
  kind: 'ending' | 'stuck' | 'unfinished'
  name: string
  ppm: number
  /** The chance in words, which never calls a possible outcome 0%. */
  text: string
  certainty: Certainty
  /** Present if the chance comes from the sample. */
  interval?: SampledOdds
  /** How many of the sample's playthroughs came out so. */
  plays: number
  /** An index into `reach.witnesses`. */
  witness?: number
}

type ShownChance = Pick<StoryOutcome, 'ppm' | 'text' | 'certainty' | 'interval'>

const UNREACHABLE: ShownChance = { ppm: 0, text: 'unreachable', certainty: 'exact' }

/** The endings from the likeliest down, and then the ways of reaching none, if there are any. */
export function outcomesOf({ outline, odds, reach, sample }: PlayedStory): StoryOutcome[] {
  const chance = (found: Chance = 0, possible: boolean): ShownChance => {
    if (typeof found !== 'number') return sampledChance(found, possible)
    return { ppm: found, text: describeOdds(found, odds.certainty, possible), certainty: odds.certainty }
  }
  const found = chancesOf(odds)
  const unreachable = new Set(reach.unreachableEndings)
  const witnesses = new Map(reach.witnesses.map(({ kind, target }, at) => [`${kind} ${target}`, at]))

  const endings = outline.endings.map(({ name }): StoryOutcome => {
    const witness = witnesses.get(`ending ${name}`)
    const told = unreachable.has(name) ? UNREACHABLE : chance(own(found.endings, name), witness !== undefined)
    return { kind: 'ending', name, ...told, plays: own(sample.endings, name) ?? 0, witness }
  })
  const stuckAt = reach.witnesses.findIndex(({ kind }) => kind === 'stuck')
  const failures: StoryOutcome[] = [
    {
      kind: 'stuck',
      name: '(stuck)',
      ...chance(found.stuck, stuckAt >= 0),
      plays: sample.stuck,
      witness: stuckAt >= 0 ? stuckAt : undefined,
    },
    {
      kind: 'unfinished',
      name: '(unfinished)',
      ...chance(found.unfinished, sample.unfinished > 0),
      plays: sample.unfinished,
    },
  ]
  return [
    ...endings.sort((a, b) => b.ppm - a.ppm),
    ...failures.filter(({ ppm, plays, witness }) => ppm > 0 || plays > 0 || witness !== undefined),
  ]
}

/** "15.8%", or "about 15.8%" unless it is exact. */
export function describeOdds(ppm: number, certainty: Certainty, possible = false): string {
  return (certainty === 'exact' || ppm === 0 ? '' : 'about ') + formatOdds(ppm, possible)
}

function sampledChance(interval: SampledOdds, possible: boolean): ShownChance {
  const { ppm } = interval
  if (ppm > 0) return { ppm, text: describeOdds(ppm, 'estimated'), certainty: 'estimated', interval }
  return possible
    ? { ppm, text: 'too rare to sample', certainty: 'estimated', interval }
    : { ppm, text: 'not found', certainty: 'unknown', interval }
}

export function sampledPpm(plays: number, { sample }: DialogueResult): number {
  return Math.floor((plays * 1e6) / sample.count)
}
