import { MOST_UNFINISHED, stepLimitsOf, type StepLimits } from '#shared/model/kinds/story/settings'
import { isAutomatic, Kind, totalWeight, type StateGraph } from '../graph/state-graph'
import type { SearchedStory } from './searched'

/** Play that goes on with less than this chance cannot move any figure. */
const NEGLIGIBLE = 1e-11
/** With less play than this beyond the search, the odds stand. */
export const UNCOVERED = 1e-9
const NEGLIGIBLE_IN_ONE_STATE = 1e-20

/** Beyond what the graph's size explains, how many moves one step may take to leave loops of chance. */
const SETTLING_WORK = 5_000_000

/** Once some play has left a graph that was cut off, the rest is followed for at most so many moves. */
const COVERING_WORK = 100_000_000

/** Where the chance of the uniform player goes. */
export interface ProbabilityFlow {
  /** The limit on choices that was used. */
  maxSteps: number
  /** By ending. */
  endings: Float64Array
  stuck: number
  unfinished: number
  /** What ran into states that the search did not expand. */
  unexplored: number
  /** What was still going round in loops of chance when following it became too costly. */
  unsettled: number
  byLength: number[]
  /** By node: how often it is entered from another one, on average. */
  entries: Float64Array
  /** The words read, each weighted by its chance: by all playthroughs, and by those that reach an ending. */
  words: number
  wordsToEnding: number
  /** For each choice of a playthrough: the chance of facing it, and the menus met there. */
  steps: { playing: number; offered: number; fewest: number; most: number }[]
  /** How many moves were followed. */
  work: number
}

/** A chance for each of some states. */
class Front {
  count = 0
  readonly chance: Float64Array
  readonly states: Uint32Array
  /** The words read on the way to each, weighted by chance. Empty for a story whose words are not counted. */
  readonly words: Float64Array

  constructor({ size, words }: StateGraph) {
    this.words = new Float64Array(words.length > 0 ? size : 0)
    this.chance = new Float64Array(size)
    this.states = new Uint32Array(size)
  }

  add(state: number, chance: number, words: number): void {
    const isNew = this.chance[state] === 0
    if (isNew) this.states[this.count++] = state
    this.chance[state]! += chance
    if (state < this.words.length) this.words[state] = isNew ? words : this.words[state]! + words
  }

  wordsAt(state: number): number {
    return state < this.words.length ? this.words[state]! : 0
  }

  /** The chance of being offered a choice. */
  choosing({ kind, firstEdge }: StateGraph): number {
    return this.states
      .subarray(0, this.count)
      .filter((state) => kind[state] === Kind.choice && firstEdge[state + 1]! > firstEdge[state]!)
      .reduce((sum, state) => sum + this.chance[state]!, 0)
  }

  remove(index: number): number {
    const state = this.states[index]!
    const chance = this.chance[state]!
    this.chance[state] = 0
    return chance
  }

  /** A large front is followed much faster in the order in which its states lie in memory. */
  sortIfLarge(): void {
    if (this.count < this.chance.length / 8) return
    for (let state = 0, count = 0; count < this.count; state++) {
      if (this.chance[state] !== 0) this.states[count++] = state
    }
  }
}

/** Follows all playthroughs at once, a choice at a time. Play that comes to a node with a 1 in `stops` goes no further. */
export function flowOf(
  { graph, outline, hasLoops }: SearchedStory,
  limits: StepLimits,
  { stops, advance }: { stops?: Uint8Array; advance?: (step: number) => void },
): ProbabilityFlow {
  const { firstEdge, target, kind, node, words } = graph
  const higherLimits = stepLimitsOf(limits).slice(1)
  const flow: ProbabilityFlow = {
    maxSteps: limits.maxSteps,
    endings: new Float64Array(outline.endings.length),
    stuck: 0,
    unfinished: 0,
    unexplored: 0,
    unsettled: 0,
    byLength: [],
    entries: new Float64Array(outline.nodes.length),
    words: 0,
    wordsToEnding: 0,
    steps: [],
    work: 0,
  }
  let [front, next] = [new Front(graph), new Front(graph)]
  let [passing, passingNext] = [new Front(graph), new Front(graph)]

  function arrive(state: number, chance: number, fromNode: number, read: number): void {
    const at = node[state]!
    if (at !== fromNode) flow.entries[at]! += chance
    if (stops?.[at] === 1 || chance === 0) return
    if (isAutomatic(kind[state])) passingNext.add(state, chance, read)
    else next.add(state, chance, read)
  }

  function leave(state: number, chance: number, read: number): void {
    // Of a graph that was cut off, all that is asked is how much play it surely covers.
    if (
      !graph.complete &&
      (chance < NEGLIGIBLE || (flow.work > COVERING_WORK && flow.unexplored > UNCOVERED))
    ) {
      flow.unexplored += chance
      return
    }
    const share = chance / totalWeight(graph, state)
    const evenly = kind[state] === Kind.choice
    const end = firstEdge[state + 1]!
    flow.work += end - firstEdge[state]!
    for (let edge = firstEdge[state]!; edge < end; edge++) {
      const moved = evenly ? share : share * graph.label[edge]!
      const more = edge < words.length ? moved * words[edge]! : 0
      flow.words += more
      arrive(target[edge]!, moved, node[state]!, read === 0 ? more : (read * moved) / chance + more)
    }
  }

  /** Lets the story make its own moves, until all that has arrived waits for the player or has ended. */
  function settle(step: number): void {
    const limit = flow.work + SETTLING_WORK + 100 * target.length
    flow.byLength[step] = 0
    while (passingNext.count > 0) {
      ;[passing, passingNext] = [passingNext, passing]
      for (let index = 0; index < passing.count; index++) {
        const state = passing.states[index]!
        const chance = passing.remove(index)
        if (flow.work < limit && chance > NEGLIGIBLE_IN_ONE_STATE)
          leave(state, chance, passing.wordsAt(state))
        else {
          flow.unsettled += chance
          flow.byLength[step] += chance
        }
      }
      passing.count = 0
    }
  }

  /** Returns the chance that play goes on. */
  function choose(step: number): number {
    let [playing, offered, fewest, most, stopped, goingOn] = [0, 0, Infinity, 0, 0, 0]
    for (let index = 0; index < front.count; index++) {
      const state = front.states[index]!
      const chance = front.remove(index)
      if (kind[state] === Kind.unexplored) flow.unexplored += chance
      else if (kind[state] === Kind.ending) {
        flow.endings[graph.ending[state]!]! += chance
        flow.wordsToEnding += front.wordsAt(state)
        stopped += chance
      } else {
        const width = firstEdge[state + 1]! - firstEdge[state]!
        playing += chance
        offered += chance * width
        if (width < fewest) fewest = width
        if (width > most) most = width
        if (width > 0 && step < flow.maxSteps) {
          goingOn += chance
          leave(state, chance, front.wordsAt(state))
        } else {
          flow[width > 0 ? 'unfinished' : 'stuck'] += chance
          stopped += chance
        }
      }
    }
    front.count = 0
    flow.byLength[step]! += stopped
    if (playing > 0 && step < flow.maxSteps) flow.steps.push({ playing, offered, fewest, most })
    return goingOn
  }

  arrive(graph.start, 1, -1, 0)
  for (let step = 0; ; step++) {
    settle(step)
    ;[front, next] = [next, front]
    front.sortIfLarge()
    if (step === flow.maxSteps && front.choosing(graph) > MOST_UNFINISHED)
      flow.maxSteps = higherLimits.shift() ?? step
    if (choose(step) <= (hasLoops ? NEGLIGIBLE : 0)) return flow
    advance?.(step)
  }
}
