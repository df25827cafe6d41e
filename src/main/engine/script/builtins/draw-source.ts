import type { Dice } from './dice'

/** What decides a draw, once its arguments are checked: a seeded stream, or a walk through every outcome. */
export interface DrawSource {
  /** A whole number from 0 to `bound` - 1, for a bound from 1 to 2^32. */
  below(bound: number): number
  /** At least 0 and less than 1. */
  fraction(): number
  /** Whether a fraction of `whole` is less than `share`. */
  isBelow(share: number, whole: number): boolean
  /** The same for whole numbers. */
  isAmong(share: number, whole: number): boolean
  /** The total of plain dice. */
  total(count: number, sides: number): number
  roll(dice: Dice): number
  /** From a list that is not empty. */
  pick(list: unknown[]): unknown
  /** An index. `isWhole` says that the weights are whole numbers, and that their total is a bound for `below`. */
  weighted(weights: readonly unknown[], total: number, isWhole: boolean): number
  shuffle(list: unknown[]): void
}

/** The sources of the play under way, by the name of the stream. */
export interface DrawSources {
  named(name: string): DrawSource
}
