import type { Certainty, ChoiceVerdict, Witness } from '#shared/model/kinds/story/result'

/** The terms of a story run, as they are explained wherever one appears. */
export const GLOSSARY = {
  odds: 'The chance for a player who picks evenly among the choices on offer.',
  samples: 'How many playthroughs are made at random, as a check on the computed figures.',
  sampleSeed: 'The same seed gives the same playthroughs.',
  maxStates:
    'The search stops after this many states. Whatever it has not proved by then is estimated or unknown.',
  maxSteps: 'A playthrough that has made this many choices and is offered more counts as unfinished.',
  paths: 'Different ways from the start to a place where play stops, with conditions ignored.',
  routes: 'Different ways in which the story can really be played, from the start to where play stops.',
  states:
    'Different situations that a player can be in: a node together with the values of all variables. This is the size that a writer has to control.',
  width: 'How many choices a node has. Two or three is comfortable.',
  conditional: 'Choices that are offered only if a condition holds.',
  offered: 'The fewest and the most choices that a player can really be offered.',
  visit: 'The chance that a playthrough comes here at least once.',
  shift:
    'A fake choice leaves the same endings open, but may still move their odds. This is its largest shift.',
  verdict:
    'A decisive choice changes which endings can still be reached. A fake one does not. A forced one is offered alone.',
  words: 'Prose only, read at 250 words a minute. Chinese and Japanese count by character.',
  coverage: 'What is not modelled is listed among the findings. Any value that it may set counts as unknown.',
  witness: 'The shortest way there, choice by choice, with the variables beside it.',
  deadEnd:
    'Some players come here stuck, with nothing on offer, or doomed: they can still choose, but reach no ending.',
  i1: 'The last act must peak at least as high as every earlier act.',
} as const

export const PROXY_CAVEAT =
  'Tension and a player who picks evenly are proxies: good for comparing drafts, no proof of a good story.'

export const CERTAINTIES: Record<Certainty, string> = {
  exact: 'Computed over every way to play, not sampled.',
  estimated: 'From the sample, or resting on a value that is not known.',
  unknown: 'The search could not settle this.',
}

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
