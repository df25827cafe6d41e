import { readFileSync } from 'node:fs'
import type { DialogueResult, StoryResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { readStorySpec } from '../../../specs/story/read-story'
import { readDocument } from '../../../specs/text/read-document'
import { analyseStory } from '../analyse'
import type { ImportedStorySpec } from '../imported'
import { resolveStorySettings } from '../settings'
import type { StorySpec } from '../spec'

export function analyse(spec: StorySpec | ImportedStorySpec, overrides: Partial<StorySettings> = {}) {
  const { result, findings } = analyseStory(spec, resolveStorySettings(spec, overrides), () => {})
  return { result: result as StoryResult & DialogueResult, findings }
}

export function storyIn(file: string) {
  return readStorySpec(readDocument(file, readFileSync(file, 'utf8')))
}

export function storyFrom(value: unknown): StorySpec {
  return readStorySpec(readDocument('story.json', JSON.stringify(value, null, 1))).spec
}
