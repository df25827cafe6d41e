import { unpackPlays, type PlayChunk } from '../../engine/game/packed-plays'

/** Each chunk follows its point, first seed and length in bytes, as little-endian 32-bit integers. */
const HEADER_BYTES = 12

export function joinChunks(chunks: readonly PlayChunk[]): Uint8Array {
  return Buffer.concat(
    chunks.flatMap(({ point, firstSeed, packed }) => {
      const header = Buffer.alloc(HEADER_BYTES)
      ;[point, firstSeed, packed.length].forEach((value, at) => header.writeUInt32LE(value, 4 * at))
      return [header, packed]
    }),
  )
}

/** Throws if a chunk is cut short, out of order or unreadable. */
export function splitChunks(bytes: Uint8Array): PlayChunk[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const chunks: PlayChunk[] = []
  for (let at = 0; at < bytes.length;) {
    const [point, firstSeed] = [view.getUint32(at, true), view.getUint32(at + 4, true)]
    const end = at + HEADER_BYTES + view.getUint32(at + 8, true)
    const last = chunks.at(-1)
    const inOrder = !last || (point - last.point || firstSeed - last.firstSeed) > 0
    if (end > bytes.length || !inOrder) throw new RangeError('A chunk of plays is cut short or out of order')
    const packed = new Uint8Array(bytes.subarray(at + HEADER_BYTES, end))
    unpackPlays(packed)
    chunks.push({ point, firstSeed, packed })
    at = end
  }
  return chunks
}
