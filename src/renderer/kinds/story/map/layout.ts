import { graphlib, layout } from '@dagrejs/dagre'
import { heightsOf, type BoxLink } from './heights'
import { tighten, type Waypoint } from './tighten'

export interface MapPoint {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

/** `x` and `y` are its middle. */
export type BoxBounds = MapPoint & Size

export interface LayoutRequest {
  /** All of one height. */
  sizes: Size[]
  links: BoxLink[]
}

export interface MapLayout extends Size {
  frames: BoxBounds[]
  /** For each link, an SVG path that ends at the foot of its arrow. */
  paths: string[]
}

const MARGIN = 24
const BOX_GAP = 22
const LINK_GAP = 10
const ARROW = 5
/** A link runs straight for this far above and below the middle of a row. */
const STRAIGHT = 8

export function layOut({ sizes, links }: LayoutRequest): MapLayout {
  const graph = new graphlib.Graph()
  graph.setGraph({ ranksep: 34, marginy: MARGIN })
  sizes.forEach((size, box) => graph.setNode(String(box), { ...size }))
  // Given loops, dagre would break them elsewhere, and could put the start anywhere.
  const heights = heightsOf(sizes.length, links)
  const rises = (from: number, to: number): boolean => heights[from]! < heights[to]!
  const downward = (from: number, to: number): [string, string] =>
    rises(from, to) ? [String(to), String(from)] : [String(from), String(to)]
  for (const [from, to] of links) if (from !== to) graph.setEdge(...downward(from, to), {})
  layout(graph)

  const boxes = sizes.map(({ width }, box): Waypoint => {
    const { x, y } = graph.node(String(box)) as MapPoint
    return { x, y, width: width + BOX_GAP }
  })
  const passes = links.map(([from, to]): Waypoint[] => {
    if (from === to) return []
    // After a link's first point come those in the gaps and those in the rows, by turns.
    const { points } = graph.edge(...downward(from, to)) as { points: MapPoint[] }
    const inRows = points
      .slice(1, -1)
      .flatMap(({ x, y }, at) => (at % 2 === 1 ? [{ x, y, width: LINK_GAP }] : []))
    return rises(from, to) ? inRows.reverse() : inRows
  })
  const stops = [...boxes, ...passes.flat()]
  tighten(
    stops,
    links.flatMap(([from, to], at) => (from === to ? [] : [[boxes[from]!, ...passes[at]!, boxes[to]!]])),
  )
  const left = Math.min(...stops.map(({ x, width }) => x - width / 2))
  for (const stop of stops) stop.x = Math.round(stop.x - left + MARGIN)

  const frames = boxes.map(({ x, y }, box): BoxBounds => ({ ...sizes[box]!, x, y }))
  return {
    width: Math.max(...stops.map(({ x, width }) => x + width / 2)) + MARGIN,
    height: (graph.graph() as Size).height,
    frames,
    paths: links.map(([from, to], at) =>
      from === to ? loop(frames[from]!) : curve(frames[from]!, passes[at]!, frames[to]!),
    ),
  }
}

/** Leaves and arrives upright, at the sides of the boxes that face each other. */
function curve(from: BoxBounds, passes: MapPoint[], to: BoxBounds): string {
  const down = Math.sign(to.y - from.y)
  const port = (
    { x, y, width, height }: BoxBounds,
    toward: MapPoint,
    side: number,
    gap: number,
  ): MapPoint => {
    const reach = width / 2 - 12
    // A link that goes back up stands aside from one that comes down between the same boxes.
    const aside = (toward.x - x) / 3 + (down < 0 ? 14 : 0)
    return { x: x + Math.max(-reach, Math.min(reach, aside)), y: y + side * (height / 2 + gap) }
  }
  const points = [
    port(from, passes[0] ?? to, down, 0),
    ...passes,
    port(to, passes.at(-1) ?? from, -down, ARROW),
  ]
  // Sideways for each pixel down. It is kept small, or a link would cut the corners of the boxes that it passes.
  const slopes = points.map((_, at) => {
    const [before, after] = [points[at - 1], points[at + 1]]
    return before && after ? Math.max(-0.7, Math.min(0.7, (after.x - before.x) / (after.y - before.y))) : 0
  })
  const along = (at: number, by: number): string =>
    `${points[at]!.x + slopes[at]! * by} ${points[at]!.y + by}`
  const straight = (at: number): number => (at === 0 || at === points.length - 1 ? 0 : down * STRAIGHT)
  const segments = points.slice(1).map(({ y }, at) => {
    const [leaves, arrives] = [straight(at), straight(at + 1)]
    const pull = (y - arrives - points[at]!.y - leaves) / 2
    return `L${along(at, leaves)}C${along(at, leaves + pull)} ${along(at + 1, -arrives - pull)} ${along(at + 1, -arrives)}`
  })
  return `M${along(0, 0)}${segments.join('')}`
}

function loop({ x, y, width }: BoxBounds): string {
  return `M${x + width / 2} ${y + 6}c18 2 18 -13 ${ARROW} -12`
}
