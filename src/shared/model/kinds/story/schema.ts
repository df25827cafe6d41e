import * as z from 'zod/mini'
import { positive } from '../../schemas'
import { LARGEST_STORY_SETTINGS, type StorySettings } from './settings'

const upToLargest = (key: keyof StorySettings): typeof positive =>
  positive.check(z.lte(LARGEST_STORY_SETTINGS[key]))

export const storyChoices = z.partial(
  z.strictObject({
    samples: upToLargest('samples'),
    sampleSeed: upToLargest('sampleSeed'),
    maxStates: upToLargest('maxStates'),
    maxSteps: upToLargest('maxSteps'),
    runOnTo: upToLargest('runOnTo'),
    maxWidth: upToLargest('maxWidth'),
  }),
) satisfies z.ZodMiniType<Partial<StorySettings>>
