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
import { surveyLines } from './lines/measure-lines'
import { phaseOf, type ReportProgress } from './progress'
import { reviewWithProject } from './project/review'
import { answerChecks } from './questions/answer-checks'
import type { SampleBatch, SampledBatch } from './sample/batch'
import { addBatch, sampleOf } from './sample/merge'
import { Sampler } from './sample/sampler'
import { evidenceOf } from './search/evidence'
import { searchStory, type StorySearch } from './search/search-story'
import { measureRhythm } from './shape/rhythm'
import type { StorySpec } from './spec'

/** Every measurement of a story, and its findings with the gravest first. */
export interface AnalysedStory {
  result: StoryResult
  findings: Finding[]
}

/** Does all of it on this thread. */
export function analyseStory(
  spec: StorySpec | ImportedStorySpec,
  settings: StorySettings,
  report: ReportProgress,
): AnalysedStory {
  return spec.kind === 'story'
    ? conclude(examine(spec, analyseNative(spec, settings, report), settings, report), settings)
    : new ImportAnalysis(spec, settings, report).finishAlone()
}

/** A story that waits only for its later batches, which must be added in order. */
interface SurveyedImport {
  add(batch: SampledBatch): void
  finish(): AnalysedStory
}

/** Searches a story as it is made. Other threads can then play its later batches while this one looks for its lines. */
export class ImportAnalysis {
  readonly search: StorySearch
  readonly sampler: Sampler
  readonly laterBatches: SampleBatch[]
  private readonly firstBatch: SampleBatch

  constructor(
    private readonly spec: ImportedStorySpec,
    private readonly settings: StorySettings,
    private readonly report: ReportProgress,
  ) {
    this.search = searchStory(spec.lower(), settings.maxStates, report)
    this.sampler = new Sampler(this.search.exploration.machine.analysed)
    this.laterBatches = batchesToPlay(this.search, settings, spec.player)
    this.firstBatch = this.laterBatches.shift()!
  }

  survey(): SurveyedImport {
    const { spec, search, settings, report } = this
    const { exploration } = search
    const played = this.sampler.play(this.firstBatch, settings)
    const surveyed = surveyLines(
      exploration.machine.analysed,
      evidenceOf(exploration),
      played,
      settings,
      report,
    )
    const advance = phaseOf(report, 'Sampling playthroughs', this.laterBatches.length)
    let added = 0
    return {
      add(batch) {
        addBatch(played, batch)
        advance(++added)
      },
      finish() {
        surveyed.follow(played)
        const measured = analyseImported(spec, search, sampleOf(played, settings), surveyed, settings, report)
        return reviewWithProject(conclude(examine(spec, measured, settings, report), settings), spec, search)
      },
    }
  }

  finishAlone(): AnalysedStory {
    const surveyed = this.survey()
    for (const batch of this.laterBatches) surveyed.add(this.sampler.play(batch, this.settings))
    return surveyed.finish()
  }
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
