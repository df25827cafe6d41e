/** Everything beside the spec that a story's result depends on. */
export interface StorySettings {
  /** How many playthroughs the sample makes. */
  samples: number
  sampleSeed: number
  /** The budget of the state count and, separately, of the search behind odds, reach and verdicts. */
  maxStates: number
  /** A playthrough that has made this many choices and is offered more is unfinished. */
  maxSteps: number
  /** While too many playthroughs are unfinished, `maxSteps` is doubled, up to this. Absent if it is to stay as it is. */
  runOnTo?: number
  /** A node with more choices than this is an error. */
  maxWidth: number
}

export const DEFAULT_STORY_SETTINGS: Readonly<StorySettings> = {
  samples: 20_000,
  sampleSeed: 20_261_016,
  maxStates: 50_000_000,
  maxSteps: 200,
  maxWidth: 5,
}

/** Each setting is a whole number from 1 to this. */
export const LARGEST_STORY_SETTINGS: Readonly<Required<StorySettings>> = {
  samples: 100_000_000,
  // The generator works modulo 2^31 - 1, and would stay at 0 for ever.
  sampleSeed: 2_147_483_646,
  maxStates: Number.MAX_SAFE_INTEGER,
  maxSteps: 1_000_000,
  runOnTo: 1_000_000,
  maxWidth: 1_000_000,
}

/** The share of playthroughs that may be unfinished before that is worth following up, or a warning. */
export const MOST_UNFINISHED = 0.01

export type StepLimits = Pick<StorySettings, 'maxSteps' | 'runOnTo'>

/** The limits on choices that may come to be used, from the lowest up. */
export function stepLimitsOf({ maxSteps, runOnTo = maxSteps }: StepLimits): number[] {
  const limits = [maxSteps]
  while (limits.at(-1)! < runOnTo) limits.push(Math.min(2 * limits.at(-1)!, runOnTo))
  return limits
}

/** A limit on choices that the user asks for is kept to. A run's own settings, given back, change nothing. */
export function withChoices(settings: StorySettings, choices: Partial<StorySettings>): StorySettings {
  const { runOnTo, ...chosen } = { ...settings, ...choices }
  const runsOn =
    choices.maxSteps === undefined ||
    (choices.maxSteps === settings.maxSteps && choices.runOnTo !== undefined)
  return runsOn && runOnTo !== undefined ? { ...chosen, runOnTo } : chosen
}
