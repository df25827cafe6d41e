import type { AvailableWidth } from '#shared/model/kinds/story/result'
import { degreeOf } from '../graph/digraph'
import { Kind } from '../graph/state-graph'
import type { ProbabilityFlow } from './flow'
import { roundDown, toPpm } from './rounding'
import { certaintyOf, type SearchedStory } from './searched'

export function availableWidth(searched: SearchedStory, flow: ProbabilityFlow): AvailableWidth {
  const { graph, outline } = searched
  const fewest = outline.nodes.map((): number | null => null)
  const most = [...fewest]
  for (let state = 0; state < graph.size; state++) {
    if (graph.kind[state] !== Kind.choice) continue
    const node = graph.node[state]!
    const width = degreeOf(graph, state)
    fewest[node] = Math.min(width, fewest[node] ?? width)
    most[node] = Math.max(width, most[node] ?? width)
  }
  const byStep = (graph.complete ? flow.steps : []).map((step) => ({
    fewest: step.fewest,
    most: step.most,
    meanMilli: roundDown((1000 * step.offered) / step.playing),
    playingPpm: toPpm(step.playing),
  }))
  return { certainty: certaintyOf(searched), fewest, most, byStep }
}
