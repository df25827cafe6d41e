import { formatOdds } from '#shared/model/kinds/story/notation'
import {
  hasDialogue,
  type Coverage,
  type DialogueResult,
  type StoryResult,
  type WordCounts,
} from '#shared/model/kinds/story/result'
import { count, formatInteger } from '#shared/model/words'
import { playerOf } from './labels'

/** How far a run's figures can be trusted: what was left out of the model, and what the search proved. */
export function storyDetail(result: StoryResult): string {
  if (!hasDialogue(result)) return 'The story has beats but no dialogue, so only its rhythm is measured.'
  const { coverage, format = 'story', maxSteps } = result
  return [
    coverage && coverageDetail(coverage, format),
    certaintyDetail(result),
    maxSteps !== undefined && `Playthroughs were followed for up to ${count(maxSteps, 'choice')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export function unmodelledShare({ parts, unmodelled }: Coverage): string {
  return formatOdds(parts === 0 ? 0 : Math.floor((unmodelled * 1e6) / parts), unmodelled > 0)
}

function coverageDetail(coverage: Coverage, format: string): string {
  const { parts, unmodelled, unit } = coverage
  if (unmodelled === 0) return `Every ${unit} of this ${format} story is modelled.`
  return `${formatInteger(unmodelled)} of this ${format} story's ${count(parts, unit)} (${unmodelledShare(coverage)}) ${unmodelled === 1 ? 'is' : 'are'} not modelled.`
}

function certaintyDetail({ odds, reach, sample, player }: StoryResult & DialogueResult): string {
  if (player) {
    const cutOff =
      reach.certainty === 'unknown' ? `The search stopped at ${count(reach.searchedStates, 'state')}. ` : ''
    return `${cutOff}Odds are estimated from ${count(sample.count, 'playthrough')} by ${playerOf({ player })}.`
  }
  switch (odds.certainty) {
    case 'exact':
      return 'Odds are exact, for a player who picks evenly.'
    case 'estimated':
      return 'Odds are estimated, since play depends on values that are not known.'
    case 'unknown':
      return `The search stopped at ${count(reach.searchedStates, 'state')}, which cover at least ${formatOdds(odds.coveredPpm)} of play, so odds are estimated from ${count(sample.count, 'playthrough')}.`
  }
}

/** What depth counts, and why its histograms disagree. */
export function depthDetail({ depth, odds }: DialogueResult): string {
  const [route, basis] =
    depth.basis === 'playable'
      ? ['route', 'Conditions cannot be set aside in this format, so depth counts playable routes.']
      : ['path', 'Paths are counted with conditions ignored.']
  const sample = odds.certainty === 'unknown' ? '' : ' The sample differs from computed play only by chance.'
  if (Object.keys(depth.byLength).length === 0) {
    const reason =
      depth.certainty === 'unknown'
        ? 'The search was cut off'
        : depth.paths === null
          ? 'A loop can be gone round any number of times'
          : `There are too many ${route}s`
    return `${basis} ${reason}, so only play has a histogram.${sample}`
  }
  const barred = depth.basis === 'structure' ? ', and cannot take those that conditions bar' : ''
  return `${basis} Each ${route} counts once, while players crowd onto those with few forks${barred}.${sample}`
}

export function wordsDetail({ least, mean, most }: WordCounts): string {
  const range =
    least && most
      ? `, and from ${formatInteger(least.words)} to ${formatInteger(most.words)} on the way to an ending`
      : ''
  const estimated = [least, mean, most].some((reading) => reading?.certainty === 'estimated')
  return `A playthrough reads ${estimated ? 'about ' : ''}${count(mean.words, 'word')} on average (${formatReadingTime(mean.seconds)})${range}.`
}

export function formatReadingTime(seconds: number): string {
  const minutes = Math.floor(seconds / 60)
  if (minutes === 0) return `${seconds} s`
  return minutes < 60 ? `${minutes} min` : `${formatInteger(Math.floor(minutes / 60))} h ${minutes % 60} min`
}
