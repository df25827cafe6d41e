import type { Finding } from '#shared/model/finding'
import type { StoryResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { Snapshot } from '#shared/model/spec-file'
import type { Step } from '../../engine/observer'
import { analyseStory } from '../../engine/story/analyse'
import { readSnapshot } from './read-snapshot'

export async function analyseStoredStory(
  { snapshot, settings }: { snapshot: Snapshot; settings: StorySettings },
  report: (step: Step) => void,
): Promise<{ result: StoryResult; findings: Finding[] }> {
  const spec = await readSnapshot(snapshot)
  if (spec.kind !== 'story' && spec.kind !== 'imported-story') throw new Error('The spec is not a story')
  return analyseStory(spec, settings, report)
}
