import { MEGABYTE } from '#shared/model/bytes'

/** Loop turns and calls in one play. */
export const MOST_TURNS = 10_000_000
export const MOST_NESTED_CALLS = 200
/** What the lists and records that a play can still reach may take up. */
export const MOST_BYTES = 64 * MEGABYTE
export const LARGEST_RANDOM_BOUND = 2 ** 32

/** What a replay keeps. */
export const MOST_LOG_LINES = 5000
export const MOST_SERIES_POINTS = 10_000

/** Keeps every recursive walk of the source far from the end of the stack. */
export const DEEPEST_NESTING = 250
/** These keep compiling to a few seconds. */
export const LONGEST_SOURCE = 250_000
export const MOST_FIELDS = 250
/** In characters of WebAssembly text. */
export const LONGEST_CODE = 8_000_000
/** Of one WebAssembly function. The engine's compiler needs memory for each local at each branch. */
export const MOST_LOCALS = 5000

/** Of one kind, for one text. */
export const MOST_WARNINGS = 20
