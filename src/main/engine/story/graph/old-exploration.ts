import type { StoryOutline } from '#shared/model/kinds/story/outline'
import { choiceKeysOf } from '../shape/links'
import { IntegerColumn } from './column'
import { componentsOf, hasExit, loopsOf, membersOf } from './components'
import { digraphOf } from './digraph'
import type { StoryExplorer, StoryMove } from './explorer'
import { isAutomatic, Kind, type StateGraph } from './state-graph'
import type { Walker, WalkerState } from './walker'

interface Expanded<State> extends WalkerState {
  choices?: string[]
  /** By move. A move that has not been followed leads to `UNSEEN`. */
  targets: number[]
  words: number[]
  /** Kept only while some are still to be followed. */
  unfollowed?: StoryMove<State>[]
}

const UNSEEN = -1

/** After this many moves without a choice, a walker looks for an endless loop. */
const LONG_STRETCH = 64

/** Numbers an explorer's states as they are found, and remembers their moves. */
export class Exploration<State> {
  /** The ids of the nodes in each loop that play can neither leave nor choose in. */
  readonly endlessLoops: string[][] = []
  private readonly numbers = new Map<string, number>()
  /** A state can be large, so it is kept only until it is expanded. */
  private readonly waiting = new Map<number, State>()
  private readonly expanded: (Expanded<State> | undefined)[] = []

  constructor(private readonly explorer: StoryExplorer<State>) {
    this.numberOf(explorer.start)
  }

  get size(): number {
    return this.expanded.length
  }

  /** Searches breadth first. False if the budget ran out. */
  search(budget: number, advance: (spent: number) => void): boolean {
    let state = 0
    for (; state < this.size && this.spent() <= budget; state++) {
      const expanded = this.expand(state)
      for (let move = 0; move < expanded.moves; move++) this.follow(expanded, move)
      expanded.unfollowed = undefined
      advance(this.spent())
    }
    this.sealEndlessLoops([...this.expanded.keys()])
    return state === this.size
  }

  /** Goes on where the search stopped, within a budget of its own. */
  walker(budget: number): Walker {
    const limit = this.spent() + budget
    let state = 0
    let automatic = 0
    return {
      restart() {
        state = 0
        automatic = 0
      },
      look: () => {
        const isPowerOfTwo = (automatic & (automatic - 1)) === 0
        if (automatic >= LONG_STRETCH && isPowerOfTwo && this.spent() <= limit) this.probe(state, automatic)
        return (
          this.expanded[state] ??
          (this.spent() <= limit ? this.expand(state) : { ...this.expanded[0]!, kind: Kind.choice, moves: 0 })
        )
      },
      take: (move) => {
        const expanded = this.expanded[state]!
        automatic = isAutomatic(expanded.kind) ? automatic + 1 : 0
        state = this.follow(expanded, move)
        return expanded.words[move]!
      },
    }
  }

  /** All that is known, including what a walker came upon. */
  toGraph(outline: StoryOutline, complete: boolean): StateGraph {
    const nodeIndex = indexBy(outline.nodes.map(({ id }) => id))
    const endingIndex = indexBy(outline.endings.map(({ name }) => name))
    const choiceIndex = indexBy(choiceKeysOf(outline))
    // One more unexplored state stands for wherever the moves that were not followed lead.
    const states = complete ? this.expanded : [...this.expanded, undefined]
    const [label, words] = [new IntegerColumn(), new IntegerColumn()]
    for (const state of states) {
      state?.targets.forEach((_, move) => {
        label.push(state.choices ? choiceIndex(state.choices[move]!) : (state.weights?.[move] ?? 1))
        words.push(state.words[move]!)
      })
    }
    return {
      ...digraphOf(
        states.map((state) => state?.targets.map((next) => (next === UNSEEN ? this.size : next)) ?? []),
      ),
      start: 0,
      complete,
      kind: Uint8Array.from(states, (state) => state?.kind ?? Kind.unexplored),
      node: Uint32Array.from(states, (state) => (state ? nodeIndex(state.node) : 0)),
      ending: Uint32Array.from(states, (state) =>
        state?.ending === undefined ? 0 : endingIndex(state.ending),
      ),
      label: label.values(),
      words: words.values(),
    }
  }

  private spent(): number {
    return Math.max(this.size, this.explorer.effort?.() ?? 0)
  }

  private numberOf(state: State): number {
    const key = this.explorer.keyOf(state)
    let number = this.numbers.get(key)
    if (number === undefined) {
      number = this.expanded.push(undefined) - 1
      this.numbers.set(key, number)
      this.waiting.set(number, state)
    }
    return number
  }

  private expand(state: number): Expanded<State> {
    const situation = this.explorer.expand(this.waiting.get(state)!)
    this.waiting.delete(state)
    const moves: StoryMove<State>[] = situation.kind === 'ending' ? [] : situation.moves
    return (this.expanded[state] = {
      kind: Kind[situation.kind],
      node: situation.node,
      ending: situation.kind === 'ending' ? situation.ending : undefined,
      moves: moves.length,
      weights: situation.kind === 'chance' ? situation.moves.map(({ weight }) => weight) : undefined,
      targets: moves.map(() => UNSEEN),
      words: moves.map(() => 0),
      unfollowed: moves,
      choices: situation.kind === 'choice' ? situation.moves.map(({ choice }) => choice) : undefined,
    })
  }

  private follow(expanded: Expanded<State>, move: number): number {
    if (expanded.targets[move] === UNSEEN) {
      const { to, words = 0 } = expanded.unfollowed![move]!
      expanded.targets[move] = this.numberOf(to)
      expanded.words[move] = words
    }
    return expanded.targets[move]!
  }

  /** Follows every move from a state, until that comes to a choice, an ending or more than `most` states. */
  private probe(from: number, most: number): void {
    const found = new Set([from])
    for (const state of found) {
      const expanded = this.expanded[state] ?? this.expand(state)
      if (!isAutomatic(expanded.kind) || found.size > most) return
      for (let move = 0; move < expanded.moves; move++) found.add(this.follow(expanded, move))
    }
    this.sealEndlessLoops([...found])
  }

  /**
   * In an endless loop the player is never offered anything again, so its states become stuck ones.
   * The moves of `among` must all have been followed, and stay within it.
   */
  private sealEndlessLoops(among: readonly number[]): void {
    const places = new Map(among.map((state, place) => [state, place]))
    const states = among.map((state) => this.expanded[state])
    const automatic = digraphOf(
      states.map((state) =>
        isAutomatic(state?.kind) ? state!.targets.map((next) => places.get(next)!) : [],
      ),
    )
    const components = componentsOf(automatic)
    for (const loop of loopsOf(automatic, components)) {
      if (hasExit(automatic, components, loop)) continue
      const members = Array.from(membersOf(components, loop), (place) => states[place]!).reverse()
      for (const state of members) Object.assign(state, { kind: Kind.choice, moves: 0, targets: [] })
      this.endlessLoops.push([...new Set(members.map(({ node }) => node))])
    }
  }
}

function indexBy(names: readonly string[]): (name: string) => number {
  const indexes = new Map(names.map((name, index) => [name, index]))
  return (name) => {
    const index = indexes.get(name)
    if (index === undefined) throw new Error(`The story's outline lacks "${name}", which play comes to.`)
    return index
  }
}
