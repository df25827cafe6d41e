import type { BundlePiece } from './bundles'
import type { Call } from './methods'

/** The whole of an export, from its first piece on. */
export async function* piecesOf(call: Call, first: BundlePiece): AsyncGenerator<Uint8Array> {
  let piece = first
  yield piece.bytes
  while (piece.rest !== null) {
    piece = await call('bundles.more', { rest: piece.rest })
    yield piece.bytes
  }
}
