import type { Route } from '#shared/model/kinds/story/lines'
import { cheapestRoutes } from '../graph/cheapest'
import { Kind, type StateGraph } from '../graph/state-graph'
import type { SearchEvidence } from '../lines/survey'
import type { LoweredNative } from './lower'

/** What the packed search shows of which instructions can be reached. */
export function evidenceOf(graph: StateGraph, { arrivals, offers }: LoweredNative): SearchEvidence {
  const { from, via } = cheapestRoutes(graph, [graph.start], () => 1)
  const routeTo = (last: number) => (): Route => {
    const ways: number[] = []
    for (let state = last; state !== graph.start; state = from[state]!)
      ways.push(via[state]! - graph.firstEdge[from[state]!]!)
    return ways.reverse()
  }
  const routes = new Map<number, () => Route>()
  const [hasNode, hasChoice] = [new Uint8Array(arrivals.length), new Uint8Array(offers.length)]
  for (let state = 0; state < graph.size; state++) {
    if (graph.kind[state] === Kind.unexplored) continue
    const node = graph.node[state]!
    if (!hasNode[node]) for (const address of arrivals[node]!) routes.set(address, routeTo(state))
    hasNode[node] = 1
    for (let edge = graph.firstEdge[state]!; edge < graph.firstEdge[state + 1]!; edge++) {
      const choice = graph.label[edge]!
      if (!hasChoice[choice]) routes.set(offers[choice]!, routeTo(state))
      hasChoice[choice] = 1
    }
  }
  return { routes, isWhole: graph.complete, rulesOut: () => graph.complete, hasHiddenRoutes: false }
}
