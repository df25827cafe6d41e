/**
 * A run keeps each point's policies at the end of that point's first chunk of plays, where readers of plays do not
 * look: the bytes of all their arrays, a JSON outline that refers to those, and the outline's little-endian 32-bit length.
 */
import type { PlayedBatch } from '../game/play-points'
import type { Policies, Policy } from './policy'

const ARRAYS = { Int32Array, Uint32Array, Float32Array, Float64Array }
const LENGTH_BYTES = 4

/** Stands for an array in the outline. Its bytes are counted from the start of the chunk. */
interface ArrayPlace {
  array: keyof typeof ARRAYS
  start: number
  end: number
}

/** With the policies that a replay at its point needs, if it is the first batch there. */
export function forReplay(batch: PlayedBatch): PlayedBatch {
  const { policies, packed, firstSeed } = batch
  return policies && firstSeed === 0 ? { ...batch, packed: withPolicies(packed, policies) } : batch
}

function withPolicies(packed: Uint8Array, policies: Policies): Uint8Array {
  const parts = [packed]
  let end = packed.length
  const outline = JSON.stringify([...policies], (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value
    parts.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength))
    return { array: value.constructor.name, start: end, end: (end += value.byteLength) }
  })
  const text = new TextEncoder().encode(outline)
  const bytes = new Uint8Array(end + text.length + LENGTH_BYTES)
  let at = 0
  for (const part of [...parts, text]) {
    bytes.set(part, at)
    at += part.length
  }
  new DataView(bytes.buffer).setUint32(at, text.length, true)
  return bytes
}

/** Only for a chunk that has some. */
export function policiesIn(chunk: Uint8Array): Policies {
  const end = chunk.length - LENGTH_BYTES
  const length = new DataView(chunk.buffer, chunk.byteOffset).getUint32(end, true)
  const outline = new TextDecoder().decode(chunk.subarray(end - length, end))
  const entries = JSON.parse(outline, (_, value: unknown) => {
    if (typeof value !== 'object' || value === null || !('array' in value)) return value
    const place = value as ArrayPlace
    // A copy, because wider arrays must be aligned.
    return new ARRAYS[place.array](new Uint8Array(chunk.subarray(place.start, place.end)).buffer)
  }) as [string, Policy[]][]
  return new Map(entries)
}
