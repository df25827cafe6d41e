import type { Finding } from '#shared/model/finding'
import type { Place } from '#shared/model/problem'
import type { SeatPlan } from '../players/lineup'

/** A script with its guards written in. Plain data: it can be sent to another process. */
export interface CompiledScript {
  /** An expression of the type `ScriptFactory`. */
  code: string
  /** The keys of the records that it returns. Null unless they are all spelt out. */
  outputNames: string[] | null
  /** It uses the built-in `track`. */
  tracks: boolean
  /** For each piece of `code`, in order: its offset there, and its line and column in the user's file. */
  anchors: Int32Array
  file: string | undefined
  /** The code refers to a place by its index here: its site. */
  sites: Place[]
  /** Fields that it reads, that nothing seems to have, and that are spelt nearly like a column. */
  strayFields: StrayField[]
  seats: SeatPlan[]
  /** Likely slips that do not stop a run. */
  warnings: Finding[]
}

export interface StrayField {
  name: string
  /** The column that was probably meant. */
  column: string
  place: Place
}

/** What the guards in the code call. The script's own text cannot name any of it. */
export interface Guards {
  budget: { turns: number }
  /** Its first item is the site of the last statement begun, where another thread can see it. */
  position: Record<number, number>
  overspent: () => never
  /** The last error to leave a `try`. It is put here without a call, for which the stack may have no room. */
  thrown: { error: unknown }
  /** Called first in each `catch` and `finally`. It throws that error again if it must end the play. */
  caught: () => void
  /** A `return` at the top level. */
  leave: (site: number, outputs: unknown) => unknown
  power: (base: unknown, exponent: unknown) => unknown
  /** A `chance` that counts its tries and hits under this site. */
  chanceAt: (site: number) => unknown
}

/** Called once, so that the engine sees one `play` and can treat the guards and built-ins as constants. */
export type ScriptFactory = (guards: Guards, builtins: Record<string, unknown>) => RunningScript

export interface RunningScript {
  /** The parameters and tables, by name. */
  setInputs: (inputs: Record<string, unknown>) => void
  play: () => unknown
}

/** What stack traces call the code. */
export const CODE_NAME = 'playgauge-script'
export const NO_SITE = -1
const ANCHOR_LENGTH = 3

const FRAME = new RegExp(`${CODE_NAME}:(\\d+):(\\d+)`)

/** The place in the user's file of the script's innermost call in a stack trace. */
export function placeInStack({ code, anchors, file }: CompiledScript, stack: string): Place | undefined {
  const [, line, column] = FRAME.exec(stack)?.map(Number) ?? []
  if (!line || !column) return undefined
  const lineEnds = /\r\n?|[\n\u2028\u2029]/g
  for (let passed = 1; passed < line; passed++) lineEnds.test(code)
  const offset = lineEnds.lastIndex + column - 1
  let at = 0
  while ((anchors[at + ANCHOR_LENGTH] ?? Infinity) <= offset) at += ANCHOR_LENGTH
  return { file, line: anchors[at + 1], column: anchors[at + 2] }
}

export function placeOfSite({ sites, file }: CompiledScript, site: number): Place {
  return sites[site] ?? { file }
}
