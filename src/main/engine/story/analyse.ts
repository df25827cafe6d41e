import { gravestFirst, type Finding } from '#shared/model/finding'
import type { StoryResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { analyseImported, batchesToPlay } from './analyse-imported'
import { analyseNative } from './analyse-native'
import type { DialogueAnalysis } from './analysis'
import { storyFindings } from './findings/story-findings'
import type { ImportedStorySpec } from './imported'
import { phaseOf, type ReportProgress } from './progress'
import { reviewWithProject } from './project/review'
import type { Batch, PlayedBatch } from './sample/batch'
import { addBatch } from './sample/merge'
import { Sampler } from './sample/sampler'
import { searchStory, type StorySearch } from './search/search-story'
import { measureRhythm } from './shape/rhythm'
import type { StorySpec } from './spec'

/** Every measurement of a story, and its findings with the gravest first. */
export interface AnalysedStory {
  result: StoryResult
  findings: Finding[]
}

/** A story that has been searched, and still needs playthroughs. Those can be made on any thread. */
export interface SearchedImport {
  search: StorySearch
  batches: Batch[]
  finish(played: PlayedBatch, report: ReportProgress): AnalysedStory
}

/** Does all of it on this thread. */
export function analyseStory(
  spec: StorySpec | ImportedStorySpec,
  settings: StorySettings,
  report: ReportProgress,
): AnalysedStory {
  if (spec.kind === 'story') return conclude(analyseNative(spec, settings, report), settings)
  return playAndFinish(searchImport(spec, settings, report), settings, report)
}

export function searchImport(
  spec: ImportedStorySpec,
  settings: StorySettings,
  report: ReportProgress,
): SearchedImport {
  const search = searchStory(spec.lower(), settings.maxStates, report)
  return {
    search,
    batches: batchesToPlay(search, settings),
    finish: (played, onward) =>
      reviewWithProject(
        conclude(analyseImported(spec.format, search, played, settings, onward), settings),
        spec,
        search,
      ),
  }
}

export function playAndFinish(
  searched: SearchedImport,
  settings: StorySettings,
  report: ReportProgress,
): AnalysedStory {
  const { search, batches } = searched
  const sampler = new Sampler(search.exploration.machine.analysed)
  const advance = phaseOf(report, 'Sampling playthroughs', settings.samples)
  const played = batches.reduce((all: PlayedBatch | undefined, batch) => {
    advance(batch.first)
    return addBatch(all, sampler.play(batch, settings))
  }, undefined)
  return searched.finish(played!, report)
}

function conclude(analysis: DialogueAnalysis, settings: StorySettings): AnalysedStory {
  const { beats } = analysis.result.outline
  const result = { ...(beats.length > 0 && { rhythm: measureRhythm(beats) }), ...analysis.result }
  const { maxSteps = settings.maxSteps } = result
  const findings = storyFindings(result, { ...settings, maxSteps }, analysis.observations)
    .filter(
      ({ code, node }) => !((code === 'stuck' || code === 'possibly-stuck') && analysis.explained?.has(node)),
    )
    .concat(analysis.findings)
  return { result, findings: gravestFirst(findings) }
}
