import { digraphOf, type Digraph } from './digraph'
import type { Integers } from './column'

/** What happens in a state. */
export const Kind = {
  /** The player picks a move, which counts as a step. With no moves, the player is stuck. */
  choice: 0,
  ending: 1,
  /** The story picks a move by its weight, and no step is counted. A single move passes through a node. */
  chance: 2,
  /** As `chance`, but a value that is not known decides, so each move is merely possible. */
  guess: 3,
  /** Found, but the budget ran out before its moves were. Its node is not known. */
  unexplored: 4,
} as const

/**
 * A story as numbered states and the moves between them: what every measurement of play works on.
 * Nodes and endings are indexes into the outline, and choices count through all its nodes in order.
 */
export interface StateGraph extends Digraph {
  start: number
  /** False if some states are unexplored. */
  complete: boolean
  /** By state. */
  kind: Integers
  node: Integers
  /** By state; has a meaning only in a state of that kind. */
  ending: Integers
  /** By edge: the choice that it stands for or, out of a chance or guess state, its weight. */
  label: Integers
  /** By edge; may stop short, and the rest are 0. */
  words: Integers
}

/** How many choices a move out of this state counts as. */
export function stepsFrom(graph: StateGraph, state: number): 0 | 1 {
  return graph.kind[state] === Kind.choice ? 1 : 0
}

export function isStuck(graph: StateGraph, state: number): boolean {
  return graph.kind[state] === Kind.choice && graph.firstEdge[state] === graph.firstEdge[state + 1]
}

/** The player picks evenly, so out of a choice state each edge weighs 1. */
export function totalWeight(graph: StateGraph, state: number): number {
  const first = graph.firstEdge[state]!
  const end = graph.firstEdge[state + 1]!
  if (graph.kind[state] === Kind.choice) return end - first
  let total = 0
  for (let edge = first; edge < end; edge++) total += graph.label[edge]!
  return total
}

export function hasGuesses(graph: StateGraph): boolean {
  return graph.kind.includes(Kind.guess)
}

/** Whether the story moves on from a state of this kind without the player. */
export function isAutomatic(kind: number | undefined): boolean {
  return kind === Kind.chance || kind === Kind.guess
}

/** The moves that `keep` accepts, as moves between nodes. */
export function betweenNodes(
  { size, firstEdge, target, node }: StateGraph,
  nodes: number,
  keep: (from: number, to: number) => boolean = () => true,
): Digraph {
  const successors = Array.from({ length: nodes }, () => new Set<number>())
  for (let from = 0; from < size; from++) {
    for (let edge = firstEdge[from]!; edge < firstEdge[from + 1]!; edge++) {
      if (keep(from, target[edge]!)) successors[node[from]!]!.add(node[target[edge]!]!)
    }
  }
  return digraphOf(successors)
}
