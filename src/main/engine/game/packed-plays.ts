/**
 * The outputs of a batch of plays as the store keeps them: a little-endian 32-bit length, a JSON header of
 * that length, then each array as offsets from its least value, in the fewest bits that hold them.
 */
import type { Output } from '#shared/model/game/inputs'
import { rangeOf, type NumberRange } from '../statistics/tally'
import type { PlayColumn, Plays } from './plays'

/** The packed outputs of consecutive seeds at one point. `point` and `firstSeed` are indexes. */
export interface PlayChunk {
  point: number
  firstSeed: number
  packed: Uint8Array
}

type Bits = 0 | 1 | 8 | 16 | 32 | 64

interface Packing {
  base: number
  bits: Bits
  /** The integer that stands for no value. At 64 bits NaN does. */
  gap?: number
}

interface Header {
  count: number
  names: string[]
  /** Format 1 has no names or types: its columns are the run's outputs, in order. */
  columns: (Packing & Partial<Pick<Output, 'name' | 'type'>> & { items?: Packing; keys?: Packing })[]
}

const ARRAYS = { 8: Uint8Array, 16: Uint16Array, 32: Uint32Array, 64: Float64Array }
const LENGTH_BYTES = 4
/** Far above any batch. Packed plays may come from a bundle, so their header is not taken on trust. */
const MOST_PLAYS = 2 ** 20
const MOST_ITEMS = 2 ** 26

/** `ranges` are those of the columns' cells. */
export function packPlays({ count, names, columns }: Plays, ranges: readonly NumberRange[]): Uint8Array {
  const arrays: [Float64Array, Packing][] = []
  const add = (array: Float64Array, range = rangeOf(array)): Packing => {
    const packing = packingOf(range)
    arrays.push([array, packing])
    return packing
  }
  const header: Header = {
    count,
    names,
    columns: columns.map(({ name, type, cells, items, keys }, at) => ({
      name,
      type,
      ...add(cells, ranges[at]),
      items: items && add(items),
      keys: keys && add(keys),
    })),
  }
  const heading = new TextEncoder().encode(JSON.stringify(header))
  let offset = LENGTH_BYTES + heading.length
  const bytes = new Uint8Array(
    arrays.reduce((size, [{ length }, { bits }]) => size + sizeOf(length, bits), offset),
  )
  new DataView(bytes.buffer).setUint32(0, heading.length, true)
  bytes.set(heading, LENGTH_BYTES)
  for (const [array, { base, bits, gap }] of arrays) {
    const room = bytes.subarray(offset, (offset += sizeOf(array.length, bits)))
    const values = gap === undefined ? array : array.map((value) => (Number.isNaN(value) ? gap : value))
    if (bits === 1) packBits(values, base, room)
    else if (bits === 8) packBytes(values, base, room)
    else if (bits !== 0) room.set(packWide(values, base, bits))
  }
  return bytes
}

/** `outputs` are the run's, for plays that were stored in format 1. */
export function unpackPlays(bytes: Uint8Array, outputs: readonly Output[] = []): Plays {
  let offset = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true)
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, offset))) as Header
  const { count, names } = header
  const next = (packing: Packing, length: number, most: number): Float64Array => {
    if (!(length <= most)) throw new RangeError('Packed plays claim an impossible count')
    const start = offset
    offset += sizeOf(length, packing.bits)
    // A copy, because wider arrays must be aligned.
    return unpackArray(new Uint8Array(bytes.subarray(start, offset)), length, packing)
  }
  const columns = header.columns.map((column, at): PlayColumn => {
    const { name = outputs[at]?.name ?? '', type = outputs[at]?.type ?? 'integer', items, keys } = column
    const cells = next(column, count, MOST_PLAYS)
    if (!items) return { name, type, cells }
    const itemCount = cells.reduce((sum, length) => sum + (length || 0), 0)
    const listed = { name, type, cells, items: next(items, itemCount, MOST_ITEMS) }
    return keys ? { ...listed, keys: next(keys, itemCount, MOST_ITEMS) } : listed
  })
  return { count, names, columns }
}

/** Whether two chunks hold the same plays, in whichever format each was packed. */
export function samePlays(first: Uint8Array, second: Uint8Array): boolean {
  const contentOf = (bytes: Uint8Array): { names: string; arrays: Float64Array[] } => {
    const { names, columns } = unpackPlays(bytes)
    const arrays = columns.flatMap(({ cells, items, keys }) =>
      [cells, items, keys].filter((each) => each !== undefined),
    )
    return { names: JSON.stringify(names), arrays }
  }
  const [a, b] = [contentOf(first), contentOf(second)]
  const isSame = (array: Float64Array, at: number): boolean =>
    array.length === b.arrays[at]!.length && array.every((value, i) => Object.is(value, b.arrays[at]![i]))
  return a.names === b.names && a.arrays.length === b.arrays.length && a.arrays.every(isSame)
}

function packingOf({ min, max, isWhole, hasGaps }: NumberRange): Packing {
  const span = max - min + Number(hasGaps)
  const bits =
    isWhole && min <= max ? ([0, 1, 8, 16, 32] as const).find((width) => span < 2 ** width) : undefined
  return bits === undefined ? { base: 0, bits: 64 } : { base: min, bits, ...(hasGaps && { gap: max + 1 }) }
}

function sizeOf(count: number, bits: Bits): number {
  return Math.ceil((count * bits) / 8)
}

function packBits(column: Float64Array, base: number, room: Uint8Array): void {
  let byte = 0
  for (let i = 0; i < column.length; i++) {
    byte = (i & 7 ? byte : 0) | ((column[i]! - base) << (i & 7))
    room[i >> 3] = byte
  }
}

function packBytes(column: Float64Array, base: number, room: Uint8Array): void {
  for (let i = 0; i < column.length; i++) room[i] = column[i]! - base
}

/** By way of an array of their own, because wider values must be aligned. */
function packWide(column: Float64Array, base: number, bits: 16 | 32 | 64): Uint8Array {
  const packed = new ARRAYS[bits](column.length)
  for (let i = 0; i < column.length; i++) packed[i] = column[i]! - base
  return new Uint8Array(packed.buffer)
}

function unpackArray(
  packed: Uint8Array<ArrayBuffer>,
  count: number,
  { base, bits, gap }: Packing,
): Float64Array {
  const column = new Float64Array(count).fill(base)
  if (bits === 1) {
    for (let i = 0; i < count; i++) column[i]! += (packed[i >> 3]! >> (i & 7)) & 1
  } else if (bits !== 0) {
    const offsets = new ARRAYS[bits](packed.buffer)
    for (let i = 0; i < count; i++) column[i]! += offsets[i]!
  }
  return gap === undefined ? column : column.map((value) => (value === gap ? NaN : value))
}
