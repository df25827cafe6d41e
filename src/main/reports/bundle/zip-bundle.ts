import { createHash } from 'node:crypto'
import { PassThrough, Readable } from 'node:stream'
import { ZipFile } from 'yazl'
import type { SpecFile } from '#shared/model/spec-file'
import type { PlayChunk } from '../../engine/game/packed-plays'
import { jsonFile } from '../files'
import { manifestChecksum, MANIFEST_PATH, playsPath, type Manifest } from './manifest'
import { joinChunks } from './plays-file'

/** All of a bundle but its plays, which may be too many to hold in memory. */
export interface BundleParts {
  name: string
  manifest: Omit<Manifest, 'checksums'>
  files: SpecFile[]
}

const COMPRESSION = { compressionLevel: 4 }
const SLICE_BYTES = 1 << 20

/** The zip, made only as fast as it is read. `plays` has one item for each run of the manifest. */
export function zipBundle({ manifest, files }: BundleParts, plays: Iterable<PlayChunk>[]): Readable {
  const zip = new ZipFile()
  const output = zip.outputStream.pipe(new PassThrough())
  const fail = (error: Error): void => void output.destroy(error)
  const add = (path: string, pieces: Iterable<Uint8Array>): void =>
    zip.addReadStreamLazy(path, COMPRESSION, (give) =>
      give(null, Readable.from(pieces, { objectMode: false }).on('error', fail)),
    )
  zip.on('error', fail)

  const checksums: Manifest['checksums'] = {}
  function* hashed(path: string, pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
    const hash = createHash('sha256')
    for (const piece of pieces) {
      hash.update(piece)
      yield piece
    }
    checksums[path] = hash.digest('hex')
  }
  function* sealedManifest(): Generator<Uint8Array> {
    const whole = { ...manifest, checksums }
    yield jsonFile(MANIFEST_PATH, { ...whole, checksum: manifestChecksum(whole) }).bytes
  }

  for (const { path, bytes } of files) add(path, hashed(path, slicesOf(bytes)))
  for (const [at, run] of manifest.runs.entries())
    add(playsPath(run), hashed(playsPath(run), joinChunks(plays[at]!)))
  // Last, since only then are the checksums known.
  add(MANIFEST_PATH, sealedManifest())
  zip.end()
  return output
}

function* slicesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.subarray(at, at + SLICE_BYTES)
}
