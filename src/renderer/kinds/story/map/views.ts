import { groupsOf } from '#shared/model/collections'
import { heightsOf, type BoxLink } from './heights'
import type { StoryGraph } from './story-graph'

/** Layout time grows steeply with the links, and with the rows that they cross. */
const WHOLE = { boxes: 300, links: 600, rowsCrossed: 5000 }
export const NEARBY = { boxes: 60, links: 150 }

/** A node, or a scene of them. */
export interface ViewBox {
  label: string
  nodes: number[]
  /** How many of its neighbours the view leaves out or does not link it to. */
  hidden: number
}

/** As much of a story as can be laid out at once. Links are between boxes. */
export interface MapView {
  level: 'nodes' | 'scenes' | 'nearby'
  boxes: ViewBox[]
  links: BoxLink[]
  /** The box that each node on show is in. */
  boxOf: Map<number, number>
}

/** Undefined if there are too many. */
export function allNodes(graph: StoryGraph): MapView | undefined {
  if (graph.nodes.length > WHOLE.boxes) return undefined
  const boxes = startFirst(graph).map((node) => nodeBox(graph, node))
  return ifSmall(linked(graph, 'nodes', boxes))
}

/** Undefined if there are too many, or folding would gain nothing. */
export function allScenes(graph: StoryGraph): MapView | undefined {
  const sceneOf = (node: number): string | undefined => graph.nodes[node]!.scene
  const scenes = groupsOf(startFirst(graph), sceneOf)
  if (scenes.length < 2 || scenes.length === graph.nodes.length) return undefined
  const boxes = scenes.map((nodes) => ({ label: sceneOf(nodes[0]) ?? 'No scene', nodes, hidden: 0 }))
  const view = linked(graph, 'scenes', boxes)
  return ifSmall({ ...view, links: view.links.filter(([from, to]) => from !== to) })
}

/** The nodes within the fewest steps of `centre`, forward or back. */
export function nodesNear(graph: StoryGraph, centre: number): MapView {
  const near = new Set([centre])
  for (const node of near) {
    for (const neighbour of graph.neighbours(node)) if (near.size < NEARBY.boxes) near.add(neighbour)
  }
  const view = linked(
    graph,
    'nearby',
    [...near].map((node) => nodeBox(graph, node)),
  )
  // Boxes are in order of distance, so this keeps the links that are nearest to the centre.
  const links = view.links.sort((a, b) => Math.min(...a) - Math.min(...b)).slice(0, NEARBY.links)
  for (const box of view.boxes) box.hidden = graph.neighbours(box.nodes[0]!).length
  for (const end of links.flat()) view.boxes[end]!.hidden--
  return { ...view, links }
}

/** The layout breaks loops in the order of the boxes, so this puts the start on top. */
function startFirst({ nodes, start }: StoryGraph): number[] {
  return [start, ...[...nodes.keys()].filter((node) => node !== start)]
}

function nodeBox(graph: StoryGraph, node: number): ViewBox {
  return { label: graph.nodes[node]!.id, nodes: [node], hidden: 0 }
}

function linked(graph: StoryGraph, level: MapView['level'], boxes: ViewBox[]): MapView {
  const boxOf = new Map(boxes.flatMap(({ nodes }, box) => nodes.map((node) => [node, box] as const)))
  const links = boxes.flatMap(({ nodes }, from) => {
    const targets = nodes.flatMap((node) => graph.successors[node]!.flatMap((to) => boxOf.get(to) ?? []))
    return [...new Set(targets)].map((to): BoxLink => [from, to])
  })
  return { level, boxes, links, boxOf }
}

function ifSmall(view: MapView): MapView | undefined {
  const few = view.boxes.length <= WHOLE.boxes && view.links.length <= WHOLE.links
  return few && rowsCrossed(view) <= WHOLE.rowsCrossed ? view : undefined
}

function rowsCrossed({ boxes, links }: MapView): number {
  const heights = heightsOf(boxes.length, links)
  return links.reduce((sum, [from, to]) => sum + Math.abs(heights[from]! - heights[to]!), 0)
}
