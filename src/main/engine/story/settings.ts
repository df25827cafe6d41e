import {
  DEFAULT_STORY_SETTINGS,
  LARGEST_STORY_SETTINGS,
  type StorySettings,
} from '#shared/model/kinds/story/settings'
import { throwIfAny, type Problem } from '#shared/model/problem'
import { formatInteger } from '#shared/model/words'
import type { ImportedStorySpec } from './imported'
import type { StorySpec } from './spec'

/** How far playthroughs run on in a story of another tool's, which has no place to set a limit of its own. */
const RUN_ON_TO = 3_200

const LABELS: Record<Exclude<keyof StorySettings, 'runOnTo'>, string> = {
  samples: 'The number of sampled playthroughs',
  sampleSeed: "The sample's seed",
  maxStates: 'The limit on states',
  maxSteps: 'The limit on choices in a playthrough',
  maxWidth: 'The limit on choices at a node',
}

/** The caller's wishes come first, then the spec's, then the defaults. */
export function resolveStorySettings(
  spec: StorySpec | ImportedStorySpec,
  overrides: Partial<StorySettings>,
): StorySettings {
  const own = spec.kind === 'story' ? spec.choices : spec.defaults
  const settings = { ...DEFAULT_STORY_SETTINGS }
  const problems: Problem[] = []
  for (const name of Object.keys(LABELS) as (keyof typeof LABELS)[]) {
    const value = overrides[name] ?? own[name] ?? settings[name]
    const largest = LARGEST_STORY_SETTINGS[name]
    settings[name] = value
    if (Number.isInteger(value) && value >= 1 && value <= largest) continue
    problems.push({
      code: 'bad-setting',
      message: `${LABELS[name]} must be a whole number from 1 to ${formatInteger(largest)}, not ${value}.`,
    })
  }
  throwIfAny(problems)
  return spec.kind === 'story' || overrides.maxSteps !== undefined
    ? settings
    : { ...settings, runOnTo: RUN_ON_TO }
}
