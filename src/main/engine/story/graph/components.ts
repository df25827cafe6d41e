import { IntegerColumn, type Integers } from './column'
import { successorsOf, type Digraph } from './digraph'

/** The groups of vertices that all lead to one another, numbered so that no edge leads to a higher number. */
export interface Components {
  count: number
  /** By vertex. */
  of: Uint32Array
  /** Component c is `order` from `first[c]` up to `first[c + 1]`. */
  order: Uint32Array
  first: Integers
}

const UNASSIGNED = 0xffff_ffff

/** Tarjan's algorithm, with a stack of its own in place of recursion. */
export function componentsOf({ size, firstEdge, target }: Digraph): Components {
  const of = new Uint32Array(size).fill(UNASSIGNED)
  const order = new Uint32Array(size)
  const first = new IntegerColumn()
  /** The lowest place on `open`, counted from 1, that each vertex is known to lead to. 0 until it is seen. */
  const low = new Uint32Array(size)
  const open = new Uint32Array(size)
  const path = new Uint32Array(size)
  const nextEdge = new Uint32Array(size)
  let [opened, depth, closed] = [0, 0, 0]

  function enter(vertex: number): void {
    open[opened++] = vertex
    low[vertex] = opened
    path[depth] = vertex
    nextEdge[depth++] = firstEdge[vertex]!
  }

  function close(root: number): void {
    const component = first.length
    first.push(closed)
    while (opened >= low[root]!) {
      const member = open[--opened]!
      of[member] = component
      order[closed++] = member
    }
  }

  for (let root = 0; root < size; root++) {
    if (low[root] === 0) enter(root)
    while (depth > 0) {
      const vertex = path[depth - 1]!
      const edge = nextEdge[depth - 1]!
      if (edge === firstEdge[vertex + 1]) {
        depth--
        if (open[low[vertex]! - 1] === vertex) close(vertex)
        continue
      }
      const next = target[edge]!
      if (low[next] === 0) {
        // The edge is looked at again on the way back.
        enter(next)
        continue
      }
      if (of[next] === UNASSIGNED && low[next]! < low[vertex]!) low[vertex] = low[next]!
      nextEdge[depth - 1]!++
    }
  }
  first.push(closed)
  return { count: first.length - 1, of, order, first: first.values() }
}

export function membersOf({ order, first }: Components, component: number): Uint32Array {
  return order.subarray(first[component], first[component + 1])
}

export function isLoop(
  { firstEdge, target }: Digraph,
  { order, first }: Components,
  component: number,
): boolean {
  if (first[component + 1]! - first[component]! > 1) return true
  const vertex = order[first[component]!]!
  for (let edge = firstEdge[vertex]!; edge < firstEdge[vertex + 1]!; edge++) {
    if (target[edge] === vertex) return true
  }
  return false
}

export function hasExit(graph: Digraph, components: Components, component: number): boolean {
  return membersOf(components, component).some((vertex) =>
    successorsOf(graph, vertex).some((next) => components.of[next] !== component),
  )
}

/** The numbers of the components that can be gone round. */
export function loopsOf(graph: Digraph, components: Components): number[] {
  const loops: number[] = []
  for (let component = 0; component < components.count; component++) {
    if (isLoop(graph, components, component)) loops.push(component)
  }
  return loops
}
