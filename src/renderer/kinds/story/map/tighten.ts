import { groupsOf } from '#shared/model/collections'

/** A box, or the place where a link passes through a row. */
export interface Waypoint {
  x: number
  y: number
  /** With the room that it needs on both sides. */
  width: number
}

const SWEEPS = 60

/**
 * Moves stops sideways, keeping their order in each row, until each is as near as it can be to those that it is
 * linked to. dagre lines links up at any cost in width, which leaves neighbours several screens apart.
 */
export function tighten(stops: Waypoint[], routes: Waypoint[][]): void {
  const neighbours = new Map(stops.map((stop): [Waypoint, Waypoint[]] => [stop, []]))
  for (const route of routes) {
    route.slice(1).forEach((stop, before) => {
      neighbours.get(stop)!.push(route[before]!)
      neighbours.get(route[before]!)!.push(stop)
    })
  }
  const rows = groupsOf(
    stops.toSorted((a, b) => a.y - b.y || a.x - b.x),
    ({ y }) => y,
  )
  for (const row of rows) place(row, () => [])
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const row of rows.reverse()) place(row, (stop) => neighbours.get(stop)!)
  }
}

/** Least squares, by pooling the stops that would overlap into blocks which move as one. */
function place(row: Waypoint[], neighboursOf: (stop: Waypoint) => Waypoint[]): void {
  const blocks: { size: number; weight: number; sum: number }[] = []
  const middleOf = ({ sum, weight }: (typeof blocks)[number]): number => sum / weight
  let packed = 0
  const offsets = row.map(({ width }) => (packed += width) - width / 2)
  row.forEach((stop, at) => {
    // A slight pull to the middle holds in whatever has no links.
    const weight = neighboursOf(stop).length + 0.001
    const block = {
      size: 1,
      weight,
      sum: neighboursOf(stop).reduce((sum, { x }) => sum + x, -weight * offsets[at]!),
    }
    while (blocks.length > 0 && middleOf(blocks.at(-1)!) > middleOf(block)) {
      const left = blocks.pop()!
      block.size += left.size
      block.weight += left.weight
      block.sum += left.sum
    }
    blocks.push(block)
  })
  const shifts = blocks.flatMap((block) => Array<number>(block.size).fill(middleOf(block)))
  row.forEach((stop, at) => (stop.x = shifts[at]! + offsets[at]!))
}
