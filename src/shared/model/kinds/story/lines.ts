/**
 * A way through a story from its start: the index of each choice among those on offer, and of each outcome of dice or of
 * a value that is not known, in the order in which they come.
 */
export type Route = readonly number[]

/** Seen by a route that replays, never by a proof, or neither. */
export type LineVerdict = 'seen' | 'never' | 'unknown'

/** What players can and cannot read. The counts are of pieces. */
export interface StoryLines extends Record<LineVerdict, number> {
  total: number
  /** By path, the sorted numbers of the lines that hold a piece with each of these verdicts. */
  files: Record<string, Record<'never' | 'unknown', number[]>>
  /** By file, and then by line. */
  pieces: ProsePiece[]
  /** How many playthroughs the pieces' shares come from. */
  sampled: number
  /** Packed by `packRoute`. One serves all the pieces along it. */
  routes: string[]
  /** The `SEARCH_EDITION` that found them. The first has no number. */
  edition?: number
}

/** Rises whenever a change to the searches gives other routes or estimates, so that older runs still verify. */
export const SEARCH_EDITION = 3

export function editionThatSearched({ lines }: { lines?: { edition?: number } }): number {
  return lines?.edition ?? 1
}

/** A run of prose, or a choice's text. */
export interface ProsePiece {
  file: string
  /** Absent in a compiled story. */
  line?: number
  node?: string
  text: string
  isChoice?: true
  verdict: LineVerdict
  /** If seen: the share of the sample that sees it, which may be 0. */
  ppm?: number
  /** If seen: an index into `routes`, and how much of that route it takes. `routeTo` gives it whole. */
  route?: [index: number, length: number]
  /** The route depends on a value that is not known, so that real play may not allow it. */
  guessed?: true
  /** If never: why, as in "needs grit > 151, and grit is at most 151 here". */
  reason?: string
}

const FIRST_CODE = '0'.charCodeAt(0)

/** A character for each step, since a large story keeps thousands of long routes. */
export function packRoute(route: Route): string {
  return route.map((way) => String.fromCharCode(FIRST_CODE + way)).join('')
}

export function unpackRoute(packed: string): Route {
  return Array.from({ length: packed.length }, (_, step) => packed.charCodeAt(step) - FIRST_CODE)
}

export function routeTo({ routes }: StoryLines, { route }: ProsePiece): Route | undefined {
  if (!route) return undefined
  const [index, length] = route
  return unpackRoute(routes[index]!.slice(0, length))
}
