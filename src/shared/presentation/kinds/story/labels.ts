import type { ChoiceChange } from '#shared/model/kinds/story/choices'
import type { ChoiceVerdict, StoryResult, Witness } from '#shared/model/kinds/story/result'

export function proxyCaveat(result: Pick<StoryResult, 'player'>): string {
  return `Tension and ${playerOf(result)} are proxies: good for comparing drafts, no proof of a good story.`
}

/** The strongest first. */
export const VERDICTS: Record<ChoiceVerdict, string> = {
  decisive: 'Decisive',
  fake: 'Fake',
  forced: 'Forced',
  'never-offered': 'Never offered',
  unknown: 'Unknown',
}

export const CHANGES: Record<ChoiceChange, string> = {
  route: 'The route',
  variables: 'Variables read later',
  words: 'Only the next words',
  nothing: 'Nothing',
}

export function playerOf({ player }: Pick<StoryResult, 'player'>): string {
  return player === 'explorer' ? 'a player who prefers new choices' : 'a player who picks evenly'
}

/** What a node can be to a player. */
export const FATES: Record<Witness['kind'] | 'unreachable', string> = {
  ending: 'Ending',
  stuck: 'Stuck',
  doomed: 'Doomed',
  unreachable: 'Unreachable',
}
