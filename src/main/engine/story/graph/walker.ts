import type { StoryValue } from '#shared/model/kinds/story/outline'

/** Plays a story one move at a time, also where the search has not been. */
export interface Walker {
  restart(): void
  /** Undefined once the walker has spent its budget. */
  look(): WalkerState | undefined
  /** Takes one of the moves that `look` has just counted, and returns the words read on the way. */
  take(move: number): number
}

export interface WalkerState {
  /** One of `Kind`. */
  kind: number
  node: string
  ending?: string
  moves: number
  /** By move. Absent if all are equally likely. */
  weights?: readonly number[]
}

/** Follows the graph's moves with every variable kept, which the search does not do. */
export interface Replay<Position> {
  start: Position
  /** `move` is the edge's place among those of its state, and `label` is its label in the graph. */
  follow(position: Position, edge: { move: number; label: number }): Position
  valuesOf(position: Position): readonly StoryValue[]
}
