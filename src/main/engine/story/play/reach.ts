import type { Reachability } from '#shared/model/kinds/story/result'
import type { Routes } from '../graph/cheapest'
import { isStuck, Kind } from '../graph/state-graph'
import type { Replay } from '../graph/walker'
import { ownersOfChoices } from '../shape/links'
import { certainGoals, endingBatches, possibleGoals } from './prospects'
import { certaintyOf, type SearchedStory } from './searched'
import { isSurelyReached, Trail } from './trail'

export interface ReachAndDoubts {
  reach: Omit<Reachability, 'searchedStates'>
  /** Ids of the nodes where a player is stuck only if unknown values fall a certain way. */
  possiblyStuck: string[]
}

export function measureReach<Position>(
  searched: SearchedStory,
  routes: Routes,
  replay: Replay<Position>,
): ReachAndDoubts {
  const { graph, outline, ruledOut } = searched
  const { seen, endings, stuck, doomed } = nearestStates(searched, routes)
  const idOf = (node: number): string => outline.nodes[node]!.id
  const nameOf = (ending: number): string => outline.endings[ending]!.name
  const sure = ([, state]: [number, number]): boolean => isSurelyReached(routes, state)
  const [surelyStuck, surelyDoomed] = [stuck.filter(sure), doomed.filter(sure)]

  const unreachable = (node: number): boolean => (graph.complete ? !seen[node] : ruledOut.nodes.has(node))
  const possible = new Set(endings.map(([ending]) => nameOf(ending)))
  if (!graph.complete)
    for (const { name } of outline.endings) if (!ruledOut.endings.has(name)) possible.add(name)
  const certain = certainEndings(searched)
  const names = outline.endings.map(({ name }) => name)

  const trail = new Trail(searched, routes, replay)
  const witnesses = [
    ...endings.map(([ending, state]) => trail.witness('ending', nameOf(ending), state)),
    ...surelyStuck.map(([node, state]) => trail.witness('stuck', idOf(node), state)),
    ...surelyDoomed.map(([node, state]) => trail.witness('doomed', idOf(node), state)),
  ]
  return {
    reach: {
      certainty: certaintyOf(searched),
      unreachableNodes: [...outline.nodes.keys()].filter(unreachable).map(idOf),
      unreachableEndings: names.filter((name) => !possible.has(name)),
      undecidedEndings: names.filter((name, ending) => possible.has(name) && !certain.has(ending)),
      stuckNodes: surelyStuck.map(([node]) => idOf(node)),
      doomedNodes: surelyDoomed.map(([node]) => idOf(node)),
      witnesses,
      trail: trail.steps,
    },
    possiblyStuck: stuck.filter((entry) => !sure(entry)).map(([node]) => idOf(node)),
  }
}

/** Pairs of an ending or a node, in the outline's order, and its state that is nearest to the start. */
type Nearest = [index: number, state: number][]

function nearestStates(
  searched: SearchedStory,
  { cost }: Routes,
): { seen: Uint8Array; endings: Nearest; stuck: Nearest; doomed: Nearest } {
  const { graph, outline } = searched
  const canEnd = possibleGoals(searched, () => 1)
  const seen = new Uint8Array(outline.nodes.length)
  const endings = new Int32Array(outline.endings.length).fill(-1)
  const stuck = new Int32Array(outline.nodes.length).fill(-1)
  const doomed = stuck.slice()

  const ownerOf = ownersOfChoices(outline)

  function offer(nearest: Int32Array, index: number, state: number): void {
    if (cost[state]! < (nearest[index] === -1 ? Infinity : cost[nearest[index]!]!)) nearest[index] = state
  }

  for (let state = 0; state < graph.size; state++) {
    if (graph.kind[state] === Kind.unexplored) continue
    const node = graph.node[state]!
    seen[node] = 1
    // A node's choices may be offered at another node.
    for (let edge = graph.firstEdge[state]!; edge < graph.firstEdge[state + 1]!; edge++) {
      if (graph.kind[state] === Kind.choice) seen[ownerOf[graph.label[edge]!]!] = 1
    }
    if (graph.kind[state] === Kind.ending) offer(endings, graph.ending[state]!, state)
    else if (isStuck(graph, state)) offer(stuck, node, state)
    else if (graph.kind[state] === Kind.choice && !canEnd[state]) offer(doomed, node, state)
  }
  const found = (nearest: Int32Array): Nearest => [...nearest.entries()].filter(([, state]) => state !== -1)
  return { seen, endings: found(endings), stuck: found(stuck), doomed: found(doomed) }
}

function certainEndings(searched: SearchedStory): Set<number> {
  const { graph, outline, openGuesses } = searched
  const certain = new Set<number>()
  if (openGuesses.size === 0) {
    graph.kind.forEach((kind, state) => kind === Kind.ending && certain.add(graph.ending[state]!))
    return certain
  }
  for (const { offset, goals } of endingBatches(outline.endings.length)) {
    const bits = certainGoals(searched, goals)[graph.start]!
    for (let bit = 0; bit < 32; bit++) if (bits & (1 << bit)) certain.add(offset + bit)
  }
  return certain
}
