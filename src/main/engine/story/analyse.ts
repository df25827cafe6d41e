import { gravestFirst, type Finding } from '#shared/model/finding'
import type { StoryResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { parseChecks } from '../checks/parse'
import { analyseImported, batchesToPlay } from './analyse-imported'
import { analyseNative } from './analyse-native'
import type { DialogueAnalysis, PlayableAnalysis } from './analysis'
import { withChoiceEffects } from './choices/measure-choices'
import { printedConditions } from './findings/printed-conditions'
import { storyFindings } from './findings/story-findings'
import type { ImportedStorySpec } from './imported'
import { phaseOf, type ReportProgress } from './progress'
import { reviewWithProject } from './project/review'
import { answerChecks } from './questions/answer-checks'
import type { SampleBatch, SampledBatch } from './sample/batch'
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
  batches: SampleBatch[]
  finish(played: SampledBatch, report: ReportProgress): AnalysedStory
}

/** Does all of it on this thread. */
export function analyseStory(
  spec: StorySpec | ImportedStorySpec,
  settings: StorySettings,
  report: ReportProgress,
): AnalysedStory {
  if (spec.kind === 'story')
    return conclude(examine(spec, analyseNative(spec, settings, report), settings, report), settings)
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
    batches: batchesToPlay(search, settings, spec.player),
    finish: (played, onward) =>
      reviewWithProject(
        conclude(
          examine(spec, analyseImported(spec, search, played, settings, onward), settings, onward),
          settings,
        ),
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
  const played = batches.reduce((all: SampledBatch | undefined, batch) => {
    advance(batch.first)
    return addBatch(all, sampler.play(batch, settings))
  }, undefined)
  return searched.finish(played!, report)
}

/** Adds what is found in the same way in every format, by reading and playing the program. */
function examine(
  spec: StorySpec | ImportedStorySpec,
  { played, ...measured }: PlayableAnalysis,
  settings: StorySettings,
  report: ReportProgress,
): DialogueAnalysis {
  if (!played) return measured
  const { result, findings, ...rest } = withChoiceEffects(measured, played, settings.sampleSeed)
  const answers = answerChecks(parseChecks(spec.checks, spec), played.analysed, result, settings, report)
  return {
    ...rest,
    result: { ...result, ...(answers.length > 0 && { answers }) },
    findings: [...findings, ...printedConditions(played.analysed)],
  }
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
