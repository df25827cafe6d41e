import type { Finding } from '#shared/model/finding'
import type { StoryValue } from '#shared/model/kinds/story/outline'
import type { Doubt } from './program'
import type { Value } from './values'

/** What a format's values and operators mean. */
export interface Library {
  functions: Readonly<Record<string, StoryFunction>>
  /** For a known value that is no boolean or number. May fail. */
  isTrue(value: Value): boolean
  /** As the player reads it. */
  print(value: Value): string
  /** As it is listed beside a route. */
  list(value: Value): StoryValue
  /** A list or the like, as the writer would write it in a test. By default it is listed in brackets. */
  quote?(value: Value): string
  /** The code of the finding for a `StoryError`. */
  errorCode: string
  /** Where the format itself stops a number from rising, if it does. */
  ceiling?: number
}

/** What JavaScript's operators and `Math` do. `&&` and `||` work out both sides. They and `!` take booleans too, and give one. */
export type NumberOperator =
  '+' | '-' | '*' | '<' | '<=' | '>' | '>=' | '==' | '!=' | '!' | '&&' | '||' | 'min' | 'max'

export interface StoryFunction {
  /** Its answer depends only on `args`, which may be unknown, and on what `play` decides. */
  apply(args: readonly Value[], play: PlayAccess): Value
  /** The writer's name for it, if it is kept under another. */
  writtenAs?: string
  /** What it does when all arguments are numbers. The machine then skips `apply`, and can saturate counters. */
  onNumbers?: NumberOperator
  /** The number that `onNumbers` gives is rounded to the nearest 32-bit float. */
  isFloat32?: boolean
  /** It may throw a `StoryError`, other than where `onNumbers` applies. */
  fails?: boolean
  /** Whatever its arguments, it gives a number or fails. */
  givesNumber?: boolean
  /** It tells whether something holds. An `onNumbers` that is a comparison says as much. */
  isTest?: boolean
  /** It may roll or guess. What it reads then has to be remembered, even if its result is never used. */
  usesPlay?: boolean
}

/** An instruction may be run again from its start after each roll or guess, with the outcomes so far. */
export interface PlayAccess {
  /** One of so many equally likely outcomes, or the index of one of these positive whole weights. */
  roll(outcomes: number | readonly number[]): number
  /** One of so many outcomes, where it is not known which can happen. */
  guess(outcomes: number): number
  doubt(about: Doubt): void
  /** As the `report` instruction does, at the instruction that is running. */
  report(finding: Pick<Finding, 'code' | 'severity' | 'message' | 'cause'>): void
}

/** What the real engine would report. The message is the whole of the finding's. */
export class StoryError extends Error {}

/** Play has passed a limit of ours, which a real player's might outlast. The message says which. */
export class PlayLimitReached extends Error {}
