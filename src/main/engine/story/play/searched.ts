import type { StoryOutline } from '#shared/model/kinds/story/outline'
import type { Certainty } from '#shared/model/kinds/story/result'
import { componentsOf, loopsOf, type Components } from '../graph/components'
import { digraphOf, successorsOf } from '../graph/digraph'
import { meetingPoints, NOWHERE } from '../graph/meeting-points'
import { hasGuesses, isAutomatic, Kind, type StateGraph } from '../graph/state-graph'

/** A story's graph of states, with the facts about it that several measurements need. */
export interface SearchedStory {
  outline: StoryOutline
  graph: StateGraph
  components: Components
  hasLoops: boolean
  /** The guesses that matter. The others are those whose branches meet again before the next choice. */
  openGuesses: ReadonlySet<number>
  ruledOut: RuledOut
}

/** What is known to be unreachable without a search: nodes by index, endings by name and choices by key. */
export interface RuledOut {
  nodes: ReadonlySet<number>
  endings: ReadonlySet<string>
  choices: ReadonlySet<string>
}

export const NOTHING_RULED_OUT: RuledOut = { nodes: new Set(), endings: new Set(), choices: new Set() }

export function searchedOf(outline: StoryOutline, graph: StateGraph, ruledOut: RuledOut): SearchedStory {
  const components = componentsOf(graph)
  const hasLoops = loopsOf(graph, components).length > 0
  return { outline, graph, components, hasLoops, openGuesses: findOpenGuesses(graph), ruledOut }
}

export function certaintyOf({ graph, openGuesses }: SearchedStory): Certainty {
  if (!graph.complete) return 'unknown'
  return openGuesses.size > 0 ? 'estimated' : 'exact'
}

function findOpenGuesses(graph: StateGraph): Set<number> {
  if (!hasGuesses(graph)) return new Set()
  const states = [...graph.kind.keys()]
  const meetsAt = meetingPoints(
    digraphOf(states.map((state) => (isAutomatic(graph.kind[state]) ? successorsOf(graph, state) : []))),
  )
  return new Set(states.filter((state) => graph.kind[state] === Kind.guess && meetsAt[state] === NOWHERE))
}
