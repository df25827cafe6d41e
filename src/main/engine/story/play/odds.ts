import type {
  Odds,
  Reachability,
  SampledOdds,
  StorySample,
  UnknownOdds,
} from '#shared/model/kinds/story/result'
import { recordOf } from '#shared/model/records'
import { wilsonPermille } from '../../statistics/intervals'
import { componentsOf, membersOf } from '../graph/components'
import { betweenNodes, hasGuesses } from '../graph/state-graph'
import { flowOf, type ProbabilityFlow } from './flow'
import { roundDown, toPpm } from './rounding'
import type { SearchedStory } from './searched'

/** How many moves may be followed to find the chance of seeing the nodes that can be seen twice. */
const VISITS_WORK = 60_000_000

/** By node id, the share of the sample that sees it. */
export type SampledVisits = () => ReadonlyMap<string, number>

export function computedOdds(
  searched: SearchedStory,
  flow: ProbabilityFlow,
  reach: Reachability,
  sampledVisits: SampledVisits,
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
    ...visits(searched, flow, sampledVisits),
  }
}

export function sampledShare(hits: number, count: number): SampledOdds {
  const { low, high } = wilsonPermille(hits, count)
  return { ppm: toPpm(hits / count), lowPpm: 1000 * low, highPpm: 1000 * high }
}

export function sampledOdds(
  { outline }: SearchedStory,
  flow: ProbabilityFlow,
  sample: StorySample,
  sampledVisits: SampledVisits,
): UnknownOdds {
  const seen = sampledVisits()
  const share = (hits: number): SampledOdds => sampledShare(hits, sample.count)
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
  sampledVisits: SampledVisits,
): Pick<Odds, 'visitPpm' | 'visitCertainty'> {
  const { graph, outline } = searched
  const groups = componentsOf(betweenNodes(graph, outline.nodes.length))
  const repeatable = [...outline.nodes.keys()].filter(
    (node) => membersOf(groups, groups.of[node]!).length > 1,
  )
  const affordable = repeatable.length * (flow.work + graph.size + outline.nodes.length) <= VISITS_WORK
  const chances = flow.entries.slice()
  const sampled = affordable ? undefined : sampledVisits()
  function firstEntries(node: number): number {
    // Play that has gone on to a later group cannot come back.
    const stops = Uint8Array.from(groups.of, (group, other) =>
      Number(other === node || group < groups.of[node]!),
    )
    return flowOf(searched, { maxSteps: flow.maxSteps }, { stops }).entries[node]!
  }
  for (const node of repeatable) {
    chances[node] = sampled ? (sampled.get(outline.nodes[node]!.id) ?? 0) : firstEntries(node)
  }
  return {
    visitPpm: Array.from(chances, toPpm),
    visitCertainty: affordable && !hasGuesses(graph) ? 'exact' : 'estimated',
  }
}
