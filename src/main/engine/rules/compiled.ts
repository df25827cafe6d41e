import type { Finding } from '#shared/model/finding'
import type { Inputs, Output } from '#shared/model/game/inputs'
import type { Place } from '#shared/model/problem'

/** Rules as WebAssembly, with all that a machine needs to run them. Plain data: it can be posted to a worker. */
export interface CompiledRules {
  outputs: Output[]
  /** The names of the series that the rules track, in the order of their first `track` call in the source. */
  series: string[]
  wasm: Uint8Array<ArrayBuffer>
  /** The inputs' names and types. Any inputs with the same signature can be played without compiling again. */
  signature: string
  /** The names that the source spells out. At run time a name is its index here, or in the inputs after these. */
  names: string[]
  /** Whether a random stream is chosen at run time, so that every name needs one. */
  streamPerName: boolean
  /** The code refers to a place by its index here: its site. */
  places: Place[]
  /** The site of each `chance` call whose tries and hits are counted. None for replay. */
  chances: number[]
  shapes: MemoryShape[]
  /** Likely slips that do not stop a run, given the inputs that the rules were compiled with. */
  warnings: Finding[]
}

/** A type as the host needs it to follow or print a value in memory. Shapes refer to each other by index. */
export type MemoryShape =
  | { kind: 'integer' | 'boolean' | 'name' }
  | { kind: 'list'; item: number }
  | { kind: 'record'; fields: { name: string; offset: number; shape: number }[] }

export function signatureOf({ params, tables }: Inputs): string {
  return JSON.stringify([
    params.map(({ name, type }) => [name, type]),
    tables.map(({ name, columns }) => [name, columns.map((column) => [column.name, column.type])]),
  ])
}
