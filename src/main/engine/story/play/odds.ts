import type {
  Odds,
  Reachability,
  SampledOdds,
  StorySample,
  UnknownOdds,
} from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { recordOf } from '#shared/model/records'
import { wilsonPermille } from '../../statistics/intervals'
import { componentsOf, membersOf } from '../graph/components'
import { betweenNodes, hasGuesses } from '../graph/state-graph'
import type { Walker } from '../graph/walker'
import { flowOf, type ProbabilityFlow } from './flow'
import { roundDown, toPpm } from './rounding'
import { sampledVisits } from './sample'
import type { SearchedStory } from './searched'

/** How many moves may be followed to find the chance of seeing the nodes that can be seen twice. */
const VISITS_WORK = 60_000_000

export function computedOdds(
  searched: SearchedStory,
  flow: ProbabilityFlow,
  reach: Reachability,
  walker: Walker,
  settings: StorySettings,
): Odds {
  const { endings } = searched.outline
  const unreachable = new Set(reach.unreachableEndings)
  return {
    certainty: searched.openGuesses.size > 0 || toPpm(flow.unsettled) > 0 ? 'estimated' : 'exact',
    endingsPpm: recordOf(endings, ({ name }, ending) => [name, toPpm(flow.endings[ending]!)]),
    rareEndings: endings
      .filter(({ name }, ending) => toPpm(flow.endings[ending]!) === 0 && !unreachable.has(name))
      .map(({ name }) => name),
    stuckPpm: toPpm(flow.stuck),
    unfinishedPpm: toPpm(flow.unfinished + flow.unsettled),
    byLengthPpm: Object.fromEntries([...flow.byLength.map(toPpm).entries()].filter(([, ppm]) => ppm > 0)),
    meanLengthMilli: roundDown(
      1000 * flow.byLength.reduce((sum, chance, length) => sum + chance * length, 0),
    ),
    ...visits(searched, flow, walker, settings),
  }
}

export function sampledOdds(
  { outline }: SearchedStory,
  flow: ProbabilityFlow,
  sample: StorySample,
  walker: Walker,
  settings: StorySettings,
): UnknownOdds {
  const seen = sampledVisits(walker, settings)
  const share = (hits: number): SampledOdds => {
    const { low, high } = wilsonPermille(hits, sample.count)
    return { ppm: toPpm(hits / sample.count), lowPpm: 1000 * low, highPpm: 1000 * high }
  }
  return {
    certainty: 'unknown',
    sampled: {
      endings: recordOf(Object.entries(sample.endings), ([name, hits]) => [name, share(hits)]),
      stuck: share(sample.stuck),
      unfinished: share(sample.unfinished),
    },
    sampledVisitPpm: outline.nodes.map(({ id }) => toPpm(seen.get(id) ?? 0)),
    coveredPpm: Math.max(0, toPpm(1 - flow.unexplored - flow.unsettled)),
  }
}

/** Entries are visits, except at a node that play can come back to: that takes a flow of its own. */
function visits(
  searched: SearchedStory,
  flow: ProbabilityFlow,
  walker: Walker,
  settings: StorySettings,
): Pick<Odds, 'visitPpm' | 'visitCertainty'> {
  const { graph, outline } = searched
  const groups = componentsOf(betweenNodes(graph, outline.nodes.length))
  const repeatable = [...outline.nodes.keys()].filter(
    (node) => membersOf(groups, groups.of[node]!).length > 1,
  )
  const affordable = repeatable.length * (flow.work + graph.size + outline.nodes.length) <= VISITS_WORK
  const chances = flow.entries.slice()
  const sampled = affordable ? undefined : sampledVisits(walker, settings)
  for (const node of repeatable) {
    chances[node] = sampled
      ? (sampled.get(outline.nodes[node]!.id) ?? 0)
      : flowOf(searched, settings.maxSteps, { stopAt: node }).entries[node]!
  }
  return {
    visitPpm: Array.from(chances, toPpm),
    visitCertainty: affordable && !hasGuesses(graph) ? 'exact' : 'estimated',
  }
}
