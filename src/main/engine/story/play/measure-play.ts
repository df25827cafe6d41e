import type { DialogueResult, Shifts } from '#shared/model/kinds/story/result'
import { recordOf } from '#shared/model/records'
import type { Routes } from '../graph/cheapest'
import type { Replay } from '../graph/walker'
import { phaseOf, type ReportProgress } from '../progress'
import { choiceKeysOf } from '../shape/links'
import { measureWidth } from '../shape/width'
import { availableWidth } from './available-width'
import type { ProbabilityFlow } from './flow'
import { computedOdds, sampledOdds, type SampledVisits } from './odds'
import { measureReach } from './reach'
import { summariseSample, type PlayTally } from './sample'
import type { SearchedStory } from './searched'
import { measureShifts, shiftsOfFakes } from './shifts'
import { shortestRoutes } from './trail'
import { judgeChoices } from './verdicts'

export interface ExploredStory<Position> {
  searched: SearchedStory
  /** How many states the search found. */
  searchedStates: number
  flow: ProbabilityFlow
  played: PlayTally
  sampledVisits: SampledVisits
  /** Whether the flow's odds stand, though the search may have been cut off. */
  isCovered: boolean
  replay: Replay<Position>
}

export interface MeasuredPlay {
  figures: Pick<DialogueResult, 'width' | 'sample' | 'odds' | 'reach' | 'verdicts' | 'shifts'>
  /** Of every choice, where `shifts` has only the fake ones. */
  exactShifts: Shifts
  possiblyStuck: string[]
  routes: Routes
}

/** Every measurement that depends on playing the story, whatever its format. */
export function measurePlay<Position>(
  { searched, searchedStates, flow, played, sampledVisits, isCovered, replay }: ExploredStory<Position>,
  sampleSeed: number,
  report: ReportProgress,
): MeasuredPlay {
  const { outline } = searched
  const sample = summariseSample(played, sampleSeed, outline.endings)

  const advance = phaseOf(report, 'Judging the choices', 4)
  const routes = shortestRoutes(searched)
  const { reach: found, possiblyStuck } = measureReach(searched, routes, replay)
  const reach = { ...found, searchedStates }
  advance(1)
  const verdicts = judgeChoices(searched, routes)
  advance(2)
  const exactShifts = measureShifts(searched, verdicts)
  advance(3)
  const odds = isCovered
    ? computedOdds(searched, flow, reach, sampledVisits)
    : sampledOdds(searched, flow, sample, sampledVisits)
  advance(4)

  return {
    figures: {
      width: measureWidth(outline, availableWidth(searched, flow)),
      sample,
      odds,
      reach,
      verdicts: recordOf(choiceKeysOf(outline), (key, choice) => [key, verdicts[choice]!]),
      shifts: shiftsOfFakes(exactShifts, searched, verdicts),
    },
    exactShifts,
    possiblyStuck,
    routes,
  }
}
