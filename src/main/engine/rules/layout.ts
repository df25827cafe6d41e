/**
 * How memory is laid out: the contract between the emitted code and the machine.
 *
 *     inputs | seeds | output columns | table rows | streams | heap
 *
 * Every value fills one slot, as a 64-bit integer: a boolean is 0 or 1, a name its index, a list or record its
 * address. A record is its fields' slots. Whatever lies below the heap is read-only to the rules.
 */
import { MEGABYTE } from '#shared/model/bytes'

export const SLOT = 8

/** A list's header: its length (64 bits), the address of its first item and its capacity (32 bits each). */
export const LIST = { items: 8, capacity: 12, bytes: 16 }

/** A name's random stream: the hash of the name, the state, and the number of the play that last used it. */
export const STREAM = { state: 8, play: 16, bytes: 24 }

/** How many seeds one call into WebAssembly plays. */
export const CHUNK = 512

/** The heap that a play starts with. Most never need more, and so never meet the collector. */
export const FIRST_HEAP_BYTES = 8 * MEGABYTE

/** A parameter's value or a table's list header. Parameters come first. */
export function inputAddress(index: number): number {
  return LIST.bytes * (index + 1)
}

export function seedsAddress(inputCount: number): number {
  return inputAddress(inputCount)
}

/** Seeds and outputs are doubles, so that the host reads them as they are. */
export function columnAddress(inputCount: number, output: number): number {
  return seedsAddress(inputCount) + (output + 1) * CHUNK * SLOT
}

/** Fields lie in the order of their names, so `{ a, b }` and `{ b, a }` are laid out alike. */
export function fieldOffsets(names: Iterable<string>): Map<string, number> {
  return new Map([...names].sort().map((name, at) => [name, at * SLOT]))
}

/** Even an empty record takes a slot, since its address is its identity. */
export function recordBytes(fieldCount: number): number {
  return Math.max(fieldCount, 1) * SLOT
}

/** The names of the exported globals that count for the `chance` call at a site. */
export function chanceCounters(site: number): [tries: string, hits: string] {
  return [`tries${site}`, `hits${site}`]
}

/** Where a name's stream starts from: FNV-1a of its UTF-8. */
export function streamHash(name: string): bigint {
  let hash = 0xcbf29ce484222325n
  for (const byte of new TextEncoder().encode(name)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n)
  }
  return BigInt.asIntN(64, hash)
}
