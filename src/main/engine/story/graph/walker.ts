import type { StoryValue } from '#shared/model/kinds/story/outline'

/** Plays a story one move at a time. */
export interface Walker {
  restart(): void
  look(): WalkerState
  /** Takes one of the moves that `look` has just counted. */
  take(move: number): void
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
