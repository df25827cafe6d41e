import { IntegerColumn, type Integers } from './column'

/** Compressed sparse rows: the edges out of vertex v are those from `firstEdge[v]` up to `firstEdge[v + 1]`. */
export interface Digraph {
  size: number
  firstEdge: Integers
  target: Integers
}

export function digraphOf(successors: readonly Iterable<number>[]): Digraph {
  const firstEdge = new Uint32Array(successors.length + 1)
  const target = new IntegerColumn()
  successors.forEach((targets, vertex) => {
    for (const next of targets) target.push(next)
    firstEdge[vertex + 1] = target.length
  })
  return { size: successors.length, firstEdge, target: target.values() }
}

export function successorsOf({ firstEdge, target }: Digraph, vertex: number): Integers {
  return target.subarray(firstEdge[vertex], firstEdge[vertex + 1])
}

export function degreeOf({ firstEdge }: Digraph, vertex: number): number {
  return firstEdge[vertex + 1]! - firstEdge[vertex]!
}

export function reversed(graph: Digraph): Digraph {
  const firstEdge = new Uint32Array(graph.size + 1)
  for (const to of graph.target) firstEdge[to + 1]!++
  for (let vertex = 0; vertex < graph.size; vertex++) firstEdge[vertex + 1]! += firstEdge[vertex]!
  const free = firstEdge.slice()
  const target = new Uint32Array(graph.target.length)
  for (let from = 0; from < graph.size; from++) {
    for (let edge = graph.firstEdge[from]!; edge < graph.firstEdge[from + 1]!; edge++) {
      target[free[graph.target[edge]!]!++] = from
    }
  }
  return { size: graph.size, firstEdge, target }
}

/** 1 for each vertex that can be reached from `start`, or from any of several. */
export function reachableFrom({ size, firstEdge, target }: Digraph, start: number | number[]): Uint8Array {
  const reached = new Uint8Array(size)
  const queue = [start].flat()
  for (const vertex of queue) reached[vertex] = 1
  for (const vertex of queue) {
    for (let edge = firstEdge[vertex]!; edge < firstEdge[vertex + 1]!; edge++) {
      const next = target[edge]!
      if (!reached[next]) queue.push(next)
      reached[next] = 1
    }
  }
  return reached
}
