import type { OutlineNode } from '#shared/model/kinds/story/outline'
import type { Depth } from '#shared/model/kinds/story/result'
import { finiteOrNull, recordOf } from '#shared/model/records'
import { permilleOf } from '../../statistics/integers'
import { cheapestRoutes } from '../graph/cheapest'
import { componentsOf, isLoop, loopsOf, membersOf, type Components } from '../graph/components'
import { degreeOf, reachableFrom, reversed, type Digraph } from '../graph/digraph'
import { betweenNodes, hasGuesses, Kind, stepsFrom } from '../graph/state-graph'
import type { SearchedStory } from '../play/searched'
import {
  countPaths,
  countPathsByLength,
  countPathsRoughly,
  digitsIn,
  formatRoughly,
  type Acyclic,
} from './path-counts'

/** The most digits in a table or column of counts, and the most additions and digits added to make a table. */
const MOST = { digits: 2_000_000, additions: 30_000_000, digitsAdded: 4_000_000_000 }

/** The ways through a story. A vertex is a node or, where conditions count, a state. */
interface Ways {
  graph: Digraph
  components: Components
  start: number
  /** False if some vertices may lead further than the graph shows. */
  complete: boolean
  stepsFrom: (vertex: number) => number
  /** Undefined for a vertex that was not explored. */
  nodeOf: (vertex: number) => number | undefined
}

type Lengths = Omit<Depth, 'basis' | 'certainty' | 'loops'>

/** With conditions ignored. `graph` has an edge for each choice. */
export function structuralDepth(nodes: readonly OutlineNode[], graph: Digraph, start: number): Depth {
  const components = componentsOf(graph)
  const reachable = reachableFrom(graph, start)
  const ways = {
    graph,
    components,
    start,
    complete: true,
    stepsFrom: () => 1,
    nodeOf: (node: number) => node,
  }
  return {
    basis: 'structure',
    certainty: 'exact',
    ...measureLengths(ways, nodes.length),
    loops: namedLoops(nodes, graph, components, (node) => reachable[node] === 1),
  }
}

/** Over the routes that can really be played. A node's figures are the extremes over its states. */
export function playableDepth({ graph, components, outline: { nodes } }: SearchedStory): Depth {
  const ways: Ways = {
    graph,
    components,
    start: graph.start,
    complete: graph.complete,
    stepsFrom: (state) => stepsFrom(graph, state),
    nodeOf: (state) => (graph.kind[state] === Kind.unexplored ? undefined : graph.node[state]),
  }
  const inLoops = betweenNodes(graph, nodes.length, (from, to) => components.of[from] === components.of[to])
  return {
    basis: 'playable',
    certainty: !graph.complete ? 'unknown' : hasGuesses(graph) ? 'estimated' : 'exact',
    ...measureLengths(ways, nodes.length),
    loops: namedLoops(nodes, inLoops, componentsOf(inLoops), () => true),
  }
}

function namedLoops(
  nodes: readonly OutlineNode[],
  graph: Digraph,
  components: Components,
  isReachable: (node: number) => boolean,
): string[][] {
  return loopsOf(graph, components)
    .map((loop) => membersOf(components, loop).slice().sort())
    .filter((members) => isReachable(members[0]!))
    .sort((a, b) => a[0]! - b[0]!)
    .map((members) => Array.from(members, (node) => nodes[node]!.id))
}

function measureLengths(ways: Ways, nodes: number): Lengths {
  const { graph, start, nodeOf } = ways
  const vertices = Array.from({ length: graph.size }, (_, vertex) => vertex)
  const explored = vertices.filter((vertex) => nodeOf(vertex) !== undefined)
  const backwards = reversed(graph)
  const deadEnds = explored.filter((vertex) => degreeOf(graph, vertex) === 0)
  const shortest = cheapestRoutes(backwards, deadEnds, (_, edge) =>
    ways.stepsFrom(backwards.target[edge]!),
  ).cost
  const longest = longestFrom(ways)

  const byNode = {
    shortest: new Float64Array(nodes).fill(Infinity),
    longest: new Float64Array(nodes).fill(-Infinity),
  }
  for (const vertex of explored) {
    const node = nodeOf(vertex)!
    byNode.shortest[node] = Math.min(byNode.shortest[node]!, shortest[vertex]!)
    byNode.longest[node] = Math.max(byNode.longest[node]!, longest[vertex]!)
  }

  const order = [...ways.components.order].filter((vertex) => longest[vertex] !== Infinity)
  const acyclic = { graph, order, stepsFrom: ways.stepsFrom }
  const { total, column } = pathsFrom(ways, acyclic, nodes)
  const spanOf = (vertex: number): number => longest[vertex]! - shortest[vertex]! + 1
  const table =
    total !== null && tableFits(acyclic, start, total, spanOf) ? countPathsByLength(acyclic, start) : []
  return {
    shortest: finiteOrNull(shortest[start]),
    longest: finiteOrNull(longest[start]),
    paths: total === null ? null : String(total),
    ratioMilli: finiteOrNull(permilleOf(longest[start]!, shortest[start]!)),
    byLength: recordOf(table, ([length, paths]) => [String(length), String(paths)]),
    sharePermille: recordOf(table, ([length, paths]) => [String(length), Number((1000n * paths) / total!)]),
    byNode: {
      shortest: Array.from(byNode.shortest, finiteOrNull),
      longest: Array.from(byNode.longest, finiteOrNull),
      paths: column.map((paths, node) => (Number.isFinite(byNode.longest[node]) ? paths : null)),
    },
  }
}

/** By vertex. Infinity where a loop can be reached, and everywhere if the graph is not complete. */
function longestFrom({ graph, components, complete, stepsFrom }: Ways): Float64Array {
  const longest = new Float64Array(graph.size).fill(Infinity)
  if (!complete) return longest
  for (const vertex of components.order) {
    if (isLoop(graph, components, components.of[vertex]!)) continue
    let most = 0
    for (let edge = graph.firstEdge[vertex]!; edge < graph.firstEdge[vertex + 1]!; edge++)
      most = Math.max(most, stepsFrom(vertex) + longest[graph.target[edge]!]!)
    longest[vertex] = most
  }
  return longest
}

function pathsFrom(
  { start, nodeOf }: Ways,
  acyclic: Acyclic,
  nodes: number,
): { total: bigint | null; column: (string | null)[] } {
  const rough = countPathsRoughly(acyclic)
  const richest = new Map<number, number>()
  for (const vertex of acyclic.order) {
    const node = nodeOf(vertex)!
    const [count, best] = [rough[vertex]!, rough[richest.get(node) ?? vertex]!]
    if (count.exponent === best.exponent ? count.digits >= best.digits : count.exponent > best.exponent) {
      richest.set(node, vertex)
    }
  }
  const exact =
    [...richest.values()].reduce((sum, vertex) => sum + digitsIn(rough[vertex]!), 0) <= MOST.digits
  const column = new Array<string | null>(nodes).fill(null)
  let total: bigint | null = null
  countPaths(acyclic, (vertex, paths) => {
    const node = nodeOf(vertex)!
    if (vertex === start) total = paths
    if (richest.get(node) === vertex) column[node] = exact ? String(paths) : formatRoughly(rough[vertex]!)
  })
  return { total, column }
}

function tableFits(
  { graph, order }: Acyclic,
  start: number,
  total: bigint,
  spanOf: (vertex: number) => number,
): boolean {
  const digits = String(total).length
  const additions = order.reduce((sum, vertex) => sum + degreeOf(graph, vertex) * spanOf(vertex), 0)
  return (
    spanOf(start) * digits <= MOST.digits &&
    additions <= MOST.additions &&
    additions * digits <= MOST.digitsAdded
  )
}
