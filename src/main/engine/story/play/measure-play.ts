import type { DialogueResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { recordOf } from '#shared/model/records'
import type { Replay, Walker } from '../graph/walker'
import { phaseOf, type ReportProgress } from '../progress'
import { choiceKeysOf } from '../shape/links'
import { measureWidth } from '../shape/width'
import { availableWidth } from './available-width'
import { flowOf, type ProbabilityFlow } from './flow'
import { computedOdds, sampledOdds } from './odds'
import { measureReach } from './reach'
import { summariseSample, type Playthroughs } from './sample'
import type { SearchedStory } from './searched'
import { measureShifts } from './shifts'
import { shortestRoutes } from './trail'
import { judgeChoices } from './verdicts'

export interface ExploredStory<Position> {
  searched: SearchedStory
  /** How many states the search found. */
  searchedStates: number
  played: Playthroughs
  walker: Walker
  replay: Replay<Position>
}

export interface MeasuredPlay {
  figures: Pick<DialogueResult, 'width' | 'sample' | 'odds' | 'reach' | 'verdicts' | 'shifts'>
  possiblyStuck: string[]
  flow: ProbabilityFlow
}

/** Every measurement that depends on playing the story, whatever its format. */
export function measurePlay<Position>(
  { searched, searchedStates, played, walker, replay }: ExploredStory<Position>,
  settings: StorySettings,
  report: ReportProgress,
): MeasuredPlay {
  const { graph, outline } = searched
  const { maxSteps, sampleSeed } = settings
  const flow = flowOf(searched, maxSteps, { advance: phaseOf(report, 'Computing the odds', maxSteps) })
  const sample = summariseSample(played, sampleSeed, outline.endings)

  const advance = phaseOf(report, 'Judging the choices', 4)
  const routes = shortestRoutes(searched)
  const { reach: found, possiblyStuck } = measureReach(searched, routes, replay)
  const reach = { ...found, searchedStates }
  advance(1)
  const verdicts = judgeChoices(searched, routes)
  advance(2)
  const shifts = measureShifts(searched, verdicts)
  advance(3)
  const odds = graph.complete
    ? computedOdds(searched, flow, reach, walker, settings)
    : sampledOdds(searched, flow, sample, walker, settings)
  advance(4)

  return {
    figures: {
      width: measureWidth(outline, availableWidth(searched, flow)),
      sample,
      odds,
      reach,
      verdicts: recordOf(choiceKeysOf(outline), (key, choice) => [key, verdicts[choice]!]),
      shifts,
    },
    possiblyStuck,
    flow,
  }
}
