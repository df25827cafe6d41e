import type { PlayChunk } from '../../engine/game/packed-plays'

/** Each chunk follows its point, first seed and length in bytes, as little-endian 32-bit integers. */
const HEADER_BYTES = 12

export function* joinChunks(chunks: Iterable<PlayChunk>): Generator<Uint8Array> {
  for (const { point, firstSeed, packed } of chunks) {
    const header = Buffer.alloc(HEADER_BYTES)
    ;[point, firstSeed, packed.length].forEach((value, at) => header.writeUInt32LE(value, 4 * at))
    yield Buffer.concat([header, packed])
  }
}

/** Throws if a chunk is cut short or out of order. */
export async function* splitChunks(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<PlayChunk> {
  let waiting: Uint8Array[] = []
  let [waitingBytes, wantedBytes] = [0, HEADER_BYTES]
  let last: PlayChunk | undefined
  for await (const piece of pieces) {
    waiting.push(piece)
    waitingBytes += piece.length
    if (waitingBytes < wantedBytes) continue
    let bytes = Buffer.concat(waiting)
    while (bytes.length >= (wantedBytes = sizeOfFirst(bytes))) {
      const [point, firstSeed] = [bytes.readUInt32LE(0), bytes.readUInt32LE(4)]
      if (last && (point - last.point || firstSeed - last.firstSeed) <= 0)
        throw new RangeError('A chunk of plays is out of order')
      yield (last = { point, firstSeed, packed: bytes.subarray(HEADER_BYTES, wantedBytes) })
      bytes = bytes.subarray(wantedBytes)
    }
    waiting = [bytes]
    waitingBytes = bytes.length
  }
  if (waitingBytes > 0) throw new RangeError('A chunk of plays is cut short')
}

/** With its header, as far as these bytes tell. */
function sizeOfFirst(bytes: Buffer): number {
  return HEADER_BYTES + (bytes.length < HEADER_BYTES ? 0 : bytes.readUInt32LE(8))
}
