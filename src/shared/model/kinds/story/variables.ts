import type { Comparator } from '../../comparator'
import type { Route } from './lines'
import type { StoryValue } from './outline'
import type { PerNode, StoryResult } from './result'

/** What a number can be on arriving at a node. Either end is exact where what was seen meets what was proved. */
export interface ValueRange {
  /** Null if play was not seen to arrive there with a number. */
  seen: [least: number, most: number] | null
  /** Null at an end that has no proved bound. */
  proved: [least: number | null, most: number | null]
}

/** For the numbers that ever change. */
export interface VariableRanges {
  /** Each different range, once. */
  ranges: ValueRange[]
  /** With an index in `outline.variables`, and for each node an index in `ranges`, or null if nothing is known. */
  variables: { variable: number; byNode: PerNode<number | null> }[]
}

export interface VariableTest {
  /** Its name in the outline. */
  variable: string
  op: Comparator
  value: StoryValue | boolean
}

/** Can a player arrive at this node with all of these tests true or, with `any`, with one of them true? */
export interface ReachQuestion {
  node: string
  tests: VariableTest[]
  any?: boolean
  /** Asks instead whether they can arrive without that being so. */
  negated?: boolean
}

export interface AnsweredQuestion {
  question: ReachQuestion
  answer: ReachAnswer
}

export type ReachAnswer =
  /** `guessed` if the route depends on a value that is not known, and so proves nothing. */
  | { verdict: 'reached'; route: Route; guessed?: true }
  /** By a search of every state, or by the ranges of the variables. */
  | { verdict: 'never'; proof: 'search' | 'ranges' }
  | { verdict: 'unknown' }

/** What is known of each number that ever changes, on arriving at the node with this index. */
export function rangesAt(
  { outline, ranges }: Pick<StoryResult, 'outline' | 'ranges'>,
  node: number,
): (ValueRange & { name: string })[] {
  return (ranges?.variables ?? []).flatMap(({ variable, byNode }) => {
    const range = ranges?.ranges[byNode[node] ?? -1]
    return range ? [{ name: outline.variables[variable]!.name, ...range }] : []
  })
}
