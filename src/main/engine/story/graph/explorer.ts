import type { StoryOutline, StoryValue } from '#shared/model/kinds/story/outline'

/**
 * All that a story format has to supply in order to be measured. A state is opaque and is never changed.
 * Nodes, choices and endings are named as in the outline: by id, key and name.
 */
export interface StoryExplorer<State> {
  start: State
  /** States with one key must be at the same node and have the same future. The less it holds, the smaller the search. */
  keyOf(state: State): string
  /** States with one key must give their moves in the same order. */
  expand(state: State): Situation<State>
  /** Each of the outline's variables, for showing beside a witness. */
  valuesOf(state: State): readonly StoryValue[]
  /** Asked for after the search, so it may include what the search discovered. */
  outline(): StoryOutline
  /** The work done so far, counted in states and the same in every run. It is held to the budget, as states are. */
  effort?(): number
}

export type Situation<State> = { node: string } & (
  | { kind: 'ending'; ending: string }
  /** The player picks a move, which counts as a step. With no moves, the player is stuck. */
  | { kind: 'choice'; moves: (StoryMove<State> & { choice: string })[] }
  /**
   * The story picks one of at least one move, by positive whole weights, and no step is counted. A single move
   * passes through a node. A choice with several outcomes leads to a state of this kind.
   */
  | { kind: 'chance'; moves: (StoryMove<State> & { weight: number })[] }
  /** As `chance`, but a value that is not known decides, so each move is merely possible. */
  | { kind: 'guess'; moves: StoryMove<State>[] }
)

/** Both fields may be getters: beyond the search, only those of the move taken are read. */
export interface StoryMove<State> {
  to: State
  /** How many words the player reads on the way. */
  words?: number
}
