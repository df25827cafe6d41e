/** Everything beside the spec that a story's result depends on. */
export interface StorySettings {
  /** How many playthroughs the sample makes. */
  samples: number
  sampleSeed: number
  /** The budget of the state count and, separately, of the search behind odds, reach and verdicts. */
  maxStates: number
  /** A playthrough that has made this many choices and is offered more is unfinished. */
  maxSteps: number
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
export const LARGEST_STORY_SETTINGS: Readonly<StorySettings> = {
  samples: 100_000_000,
  // The generator works modulo 2^31 - 1, and would stay at 0 for ever.
  sampleSeed: 2_147_483_646,
  maxStates: Number.MAX_SAFE_INTEGER,
  maxSteps: 1_000_000,
  maxWidth: 1_000_000,
}
