import { membersOf } from '../graph/components'
import { successorsOf } from '../graph/digraph'
import { Kind } from '../graph/state-graph'
import type { SearchedStory } from './searched'

/** Says which of up to 32 goals, one to a bit, an ending meets. */
export type Goals = (ending: number) => number

/** By state, the goals that cannot be ruled out from there on. */
export function possibleGoals(searched: SearchedStory, goals: Goals): Int32Array {
  return spreadBack(searched, goals, -1)
}

/** By state, the goals that can be reached from there whatever the unknown values and states turn out to be. */
export function certainGoals(searched: SearchedStory, goals: Goals): Int32Array {
  const { graph, components, openGuesses } = searched
  if (openGuesses.size === 0) return spreadBack(searched, goals, 0)
  const bits = new Int32Array(graph.size)
  const bitsOf = (state: number): number => {
    if (graph.kind[state] === Kind.ending) return goals(graph.ending[state]!)
    const open = openGuesses.has(state)
    let joined = open ? -1 : 0
    for (const next of successorsOf(graph, state)) joined = open ? joined & bits[next]! : joined | bits[next]!
    return joined
  }
  for (let component = 0; component < components.count; component++) {
    const members = membersOf(components, component)
    for (let changed = true; changed;) {
      changed = false
      for (const state of members) {
        const before = bits[state]
        bits[state] = bitsOf(state)
        changed ||= bits[state] !== before
      }
    }
  }
  return bits
}

function spreadBack({ graph, components }: SearchedStory, goals: Goals, ifUnexplored: number): Int32Array {
  const { firstEdge, target, kind } = graph
  const { order, first } = components
  const bits = new Int32Array(graph.size)
  for (let component = 0; component < components.count; component++) {
    const end = first[component + 1]!
    let joined = 0
    for (let member = first[component]!; member < end; member++) {
      const state = order[member]!
      if (kind[state] === Kind.ending) joined = goals(graph.ending[state]!)
      else if (kind[state] === Kind.unexplored) joined = ifUnexplored
      for (let edge = firstEdge[state]!; edge < firstEdge[state + 1]!; edge++) joined |= bits[target[edge]!]!
    }
    for (let member = first[component]!; member < end; member++) bits[order[member]!] = joined
  }
  return bits
}

/** The endings in batches of 32, so that memory does not grow with their number. There is always one batch. */
export function* endingBatches(endings: number): Generator<{ offset: number; all: number; goals: Goals }> {
  for (let offset = 0; offset === 0 || offset < endings; offset += 32) {
    yield {
      offset,
      all: endings - offset >= 32 ? -1 : ~(-1 << (endings - offset)),
      goals: (ending) => (ending >= offset && ending < offset + 32 ? 1 << (ending - offset) : 0),
    }
  }
}
