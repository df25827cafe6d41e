import type { ChoiceVerdict, Witness } from '#shared/model/kinds/story/result'

export const PROXY_CAVEAT =
  'Tension and a player who picks evenly are proxies: good for comparing drafts, no proof of a good story.'

/** The strongest first. */
export const VERDICTS: Record<ChoiceVerdict, string> = {
  decisive: 'Decisive',
  fake: 'Fake',
  forced: 'Forced',
  'never-offered': 'Never offered',
  unknown: 'Unknown',
}

/** What a node can be to a player. */
export const FATES: Record<Witness['kind'] | 'unreachable', string> = {
  ending: 'Ending',
  stuck: 'Stuck',
  doomed: 'Doomed',
  unreachable: 'Unreachable',
}
