import { createHash } from 'node:crypto'
import type { Snapshot } from '#shared/model/spec-file'

export function sha256(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex')
}

/** A version's identity, in stores and in bundles: it may never change for the same files. */
export function hashOf({ entry, encoding, files }: Snapshot): string {
  const listing = files
    .map(({ path, bytes }) => [path, sha256(bytes)] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1))
  return sha256(JSON.stringify([entry, encoding, listing]))
}
