import type { Digraph } from '../graph/digraph'

/** The part of a graph from which no loop can be reached. */
export interface Acyclic {
  graph: Digraph
  /** Each vertex comes after all that it leads to. */
  order: readonly number[]
  /** How many choices a move out of this vertex counts as. */
  stepsFrom: (vertex: number) => number
}

/** A count cut down to its leading digits: about `digits` × 10^`exponent`. */
export interface RoughCount {
  digits: bigint
  exponent: number
}

const ROUGH_LIMIT = 10n ** 30n

/** Tells `visit` the exact number of paths from each vertex. */
export function countPaths(acyclic: Acyclic, visit: (vertex: number, paths: bigint) => void): void {
  fold<bigint>(acyclic, 1n, (parts) => parts.reduce((sum, part) => sum + part), visit)
}

/** By vertex. Exact up to 30 digits, and cheap however large the counts grow. */
export function countPathsRoughly(acyclic: Acyclic): RoughCount[] {
  const counts = new Array<RoughCount>(acyclic.graph.size)
  fold(acyclic, { digits: 1n, exponent: 0 }, addRoughly, (vertex, paths) => (counts[vertex] = paths))
  return counts
}

export function digitsIn({ digits, exponent }: RoughCount): number {
  return String(digits).length + exponent
}

export function formatRoughly(count: RoughCount): string {
  const digits = String(count.digits)
  return count.exponent === 0 ? digits : `~${digits[0]!}.${digits.slice(1, 4)}e${digitsIn(count) - 1}`
}

/** The number of paths from `start` of each length that there is. */
export function countPathsByLength(acyclic: Acyclic, start: number): [length: number, paths: bigint][] {
  let fromStart = { shortest: 0, counts: [1n] }
  fold(
    acyclic,
    fromStart,
    (parts, vertex) => {
      if (parts.length === 1)
        return { shortest: parts[0]!.shortest + acyclic.stepsFrom(vertex), counts: parts[0]!.counts }
      const shortest = parts.reduce((least, part) => Math.min(least, part.shortest), Infinity)
      const end = parts.reduce((most, part) => Math.max(most, part.shortest + part.counts.length), 0)
      const counts = new Array<bigint>(end - shortest).fill(0n)
      for (const part of parts) {
        const offset = part.shortest - shortest
        for (let index = 0; index < part.counts.length; index++)
          counts[offset + index]! += part.counts[index]!
      }
      return { shortest: shortest + acyclic.stepsFrom(vertex), counts }
    },
    (vertex, table) => {
      if (vertex === start) fromStart = table
    },
  )
  return fromStart.counts.flatMap((paths, index) => (paths > 0n ? [[fromStart.shortest + index, paths]] : []))
}

function addRoughly(parts: RoughCount[]): RoughCount {
  if (parts.length === 1) return parts[0]!
  let exponent = parts.reduce((most, part) => Math.max(most, part.exponent), 0)
  let digits = 0n
  for (const part of parts) {
    const gap = exponent - part.exponent
    digits += gap === 0 ? part.digits : part.digits / 10n ** BigInt(Math.min(gap, 31))
  }
  for (; digits >= ROUGH_LIMIT; exponent++) digits /= 10n
  return { digits, exponent }
}

/** Works back from the dead ends. Values can be huge, so each is dropped once nothing more needs it. */
function fold<Value>(
  { graph: { size, firstEdge, target }, order }: Acyclic,
  atDeadEnd: Value,
  combine: (parts: Value[], vertex: number) => Value,
  visit: (vertex: number, value: Value) => void,
): void {
  const uses = new Uint32Array(size)
  for (const vertex of order) {
    for (let edge = firstEdge[vertex]!; edge < firstEdge[vertex + 1]!; edge++) uses[target[edge]!]!++
  }
  const values = new Array<Value | undefined>(size)
  for (const vertex of order) {
    const parts: Value[] = []
    for (let edge = firstEdge[vertex]!; edge < firstEdge[vertex + 1]!; edge++) {
      const next = target[edge]!
      parts.push(values[next]!)
      if (--uses[next]! === 0) values[next] = undefined
    }
    const value = parts.length === 0 ? atDeadEnd : combine(parts, vertex)
    if (uses[vertex]! > 0) values[vertex] = value
    visit(vertex, value)
  }
}
