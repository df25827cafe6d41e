import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { Snapshot } from '#shared/model/spec-file'
import {
  analyseStory,
  playAndFinish,
  searchImport,
  type AnalysedStory,
  type SearchedImport,
} from '../../engine/story/analyse'
import type { ImportedStorySpec } from '../../engine/story/imported'
import type { ReportProgress } from '../../engine/story/progress'
import type { SampleBatch, SampledBatch } from '../../engine/story/sample/batch'
import { Sampler } from '../../engine/story/sample/sampler'
import { programOf, type ProgramRecipe } from '../../engine/story/search/search-story'
import { hashOf } from '../../specs/snapshot-hash'
import { Recent } from '../workers/recent'
import { readSnapshot } from './read-snapshot'

export interface StoryOrder {
  snapshot: Snapshot
  settings: StorySettings
}

/** The search that this thread has begun. Another thread that is asked to finish it has to search again. */
let begun: { key: string; searched: SearchedImport } | undefined
const samplers = new Recent<Sampler>(1)

const keyOf = ({ snapshot, settings }: StoryOrder): string =>
  `${hashOf(snapshot)} ${JSON.stringify(settings)}`

/** Gives the whole analysis, unless there are enough playthroughs to make for the other threads to help. */
export async function beginStory(
  order: StoryOrder,
  report: ReportProgress,
): Promise<AnalysedStory | { recipe: ProgramRecipe; batches: SampleBatch[] }> {
  begun = undefined
  const spec = await readSnapshot(order.snapshot)
  if (spec.kind === 'story') return analyseStory(spec, order.settings, report)
  const searched = searchImport(await importedStory(order), order.settings, report)
  if (searched.batches.length <= 1) return playAndFinish(searched, order.settings, report)
  begun = { key: keyOf(order), searched }
  return { recipe: searched.search.recipe, batches: searched.batches }
}

export async function sampleStory(
  task: StoryOrder & { recipe: ProgramRecipe; batch: SampleBatch },
): Promise<SampledBatch> {
  const spec = await importedStory(task)
  const key = keyOf(task)
  const sampler = samplers.get(key, () => {
    const own = begun?.key === key ? begun.searched.search.exploration.machine.analysed : undefined
    return new Sampler(own ?? programOf(spec.lower(), task.recipe))
  })
  return sampler.play(task.batch, task.settings)
}

export async function finishStory(
  task: StoryOrder & { played: SampledBatch },
  report: ReportProgress,
): Promise<AnalysedStory> {
  const own = begun?.key === keyOf(task) ? begun.searched : undefined
  begun = undefined
  return (own ?? searchImport(await importedStory(task), task.settings, report)).finish(task.played, report)
}

async function importedStory({ snapshot }: StoryOrder): Promise<ImportedStorySpec> {
  const spec = await readSnapshot(snapshot)
  if (spec.kind !== 'imported-story') throw new Error('The spec is not a story')
  return spec
}
