import { randomUUID } from 'node:crypto'
import type { BundlePiece } from '#shared/api/bundles'
import { MEGABYTE } from '#shared/model/bytes'
import { ProblemError } from '#shared/model/problem'
import { Recent } from '#shared/model/recent'

const PIECE_BYTES = 4 * MEGABYTE
/** One that nobody asks more of, as after a page is reloaded, is forgotten when later ones come. */
const MOST_UNDER_WAY = 8

/** Hands out zips a piece at a time, so that no host has to carry a whole one. */
export class Exports {
  private readonly underWay = new Recent<AsyncIterator<Uint8Array>>(MOST_UNDER_WAY)

  begin(zip: AsyncIterable<Uint8Array>): Promise<BundlePiece> {
    const id = randomUUID()
    this.underWay.get(id, () => zip[Symbol.asyncIterator]())
    return this.next(id)
  }

  async next(id: string): Promise<BundlePiece> {
    const zip = this.underWay.get(id, () => {
      throw new ProblemError({
        code: 'unknown-export',
        message: 'That export is no longer under way.',
        hint: 'Export it again.',
      })
    })
    const parts: Uint8Array[] = []
    for (let size = 0; size < PIECE_BYTES;) {
      const part = await zip.next()
      if (part.done) return { bytes: Buffer.concat(parts), rest: null }
      parts.push(part.value)
      size += part.value.length
    }
    return { bytes: Buffer.concat(parts), rest: id }
  }
}
