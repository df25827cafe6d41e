import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { fromBufferPromise, openPromise, type Entry, type ZipFile } from 'yauzl'
import { MEGABYTE } from '#shared/model/bytes'
import { ProblemError } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { formatInteger } from '#shared/model/words'
import type { PlayChunk } from '../../engine/game/packed-plays'
import { isAbsolutePath, isClutter, normalisePath } from '../../specs/paths'
import {
  BUNDLE_FORMAT,
  manifestChecksum,
  FORMAT_VERSION,
  MANIFEST_PATH,
  manifestSchema,
  MOST_BUNDLE_FILES,
  MOST_UNPACKED_BYTES,
  type Manifest,
} from './manifest'
import { splitChunks } from './plays-file'

export type BundleSource = { path: string } | { name: string; bytes: Uint8Array }

/** Many tools write names in UTF-8 without saying so. yauzl holds each file to the size that the zip declares. */
const ZIP_OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false }

/** A zip with just the files that its manifest lists. Each is checked against its checksum as it is read. */
export class BundleArchive {
  manifest!: Manifest
  private readonly name: string
  private zip: ZipFile | undefined
  private entries = new Map<string, Entry>()
  /** The checksums of the files that have yet to be read to their end. */
  private readonly unchecked = new Map<string, string>()

  private constructor(source: BundleSource) {
    this.name = 'path' in source ? basename(source.path) : source.name
  }

  /** Has it open for as long as `work` takes. */
  static async open<T>(source: BundleSource, work: (archive: BundleArchive) => Promise<T>): Promise<T> {
    const archive = new BundleArchive(source)
    try {
      await archive.readDirectory(source)
      archive.manifest = await archive.readManifest()
      archive.checkPaths()
      return await work(archive)
    } finally {
      archive.zip?.close()
    }
  }

  async filesUnder(folder: string): Promise<SpecFile[]> {
    const files: SpecFile[] = []
    for (const path of Object.keys(this.manifest.checksums).filter((each) => each.startsWith(`${folder}/`)))
      files.push({ path: path.slice(folder.length + 1), bytes: await this.parse(path, (bytes) => bytes) })
    return files
  }

  async parse<T>(path: string, read: (bytes: Uint8Array) => T): Promise<T> {
    const bytes = await buffer(this.piecesOf(path))
    try {
      return read(bytes)
    } catch {
      throw this.altered(`${path} cannot be read`)
    }
  }

  /** They are known to be sound only once the last has come. `check` throws for a chunk that cannot be read. */
  async *playsIn(path: string, check?: (packed: Uint8Array) => unknown): AsyncGenerator<PlayChunk> {
    try {
      for await (const chunk of splitChunks(this.piecesOf(path))) {
        check?.(chunk.packed)
        yield chunk
      }
    } catch (error) {
      if (error instanceof ProblemError) throw error
      // A wrong checksum is the better reason, if there is one.
      await drain(this.piecesOf(path))
      throw this.altered(`${path} cannot be read`)
    }
  }

  async checkUnreadFiles(): Promise<void> {
    for (const path of this.unchecked.keys()) await drain(this.piecesOf(path))
  }

  altered(reason: string): ProblemError {
    return this.refusal(
      'bundle-altered',
      `has been altered or damaged: ${reason}.`,
      'Ask for a fresh export.',
    )
  }

  private damaged(): ProblemError {
    return this.refusal(
      'bundle-damaged',
      'is cut off or damaged, or is not a zip file.',
      'Download or copy it again.',
    )
  }

  private refusal(code: string, predicate: string, hint: string): ProblemError {
    return new ProblemError({
      code,
      message: `${this.name} ${predicate}`,
      hint: `Nothing was imported. ${hint}`,
      file: this.name,
    })
  }

  private async *piecesOf(path: string): AsyncGenerator<Uint8Array> {
    const key = path.normalize()
    const entry = this.entries.get(key)
    if (!entry) throw this.altered(`${path} is missing`)
    const hash = createHash('sha256')
    try {
      for await (const piece of (await this.zip!.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        hash.update(piece)
        yield piece
      }
    } catch {
      throw this.damaged()
    }
    const checksum = this.unchecked.get(key)
    if (checksum !== undefined && checksum !== hash.digest('hex'))
      throw this.altered(`${path} does not match its checksum`)
    this.unchecked.delete(key)
  }

  private async readDirectory(source: BundleSource): Promise<void> {
    const entries = new Map<string, Entry>()
    let declaredBytes = 0
    const isTooLarge = (): boolean => declaredBytes > MOST_UNPACKED_BYTES || entries.size > MOST_BUNDLE_FILES
    try {
      this.zip = await ('path' in source
        ? openPromise(source.path, ZIP_OPTIONS)
        : fromBufferPromise(
            Buffer.from(source.bytes.buffer, source.bytes.byteOffset, source.bytes.length),
            ZIP_OPTIONS,
          ))
      for await (const entry of this.zip.eachEntry()) {
        const path = entry.fileNameRaw.toString()
        if (!/[/\\]$/.test(path)) entries.set(path, entry)
        declaredBytes += entry.uncompressedSize
        if (isTooLarge()) break
      }
    } catch {
      throw this.damaged()
    }
    if (isTooLarge()) {
      const limit = `${formatInteger(MOST_UNPACKED_BYTES / MEGABYTE)} MB or ${formatInteger(MOST_BUNDLE_FILES)} files`
      throw this.refusal(
        'too-large',
        `unpacks to more than a bundle may: ${limit}.`,
        'Export fewer runs at a time.',
      )
    }
    this.entries = asExported(entries)
  }

  private async readManifest(): Promise<Manifest> {
    const notABundle = this.refusal(
      'not-a-bundle',
      'is not a Playgauge bundle.',
      'If it holds a spec, unpack it and open the folder.',
    )
    if (!this.entries.has(MANIFEST_PATH)) throw notABundle
    const given = await this.parse(
      MANIFEST_PATH,
      (bytes) => ({ ...JSON.parse(new TextDecoder().decode(bytes)) }) as Record<string, unknown>,
    )
    if (given.format !== BUNDLE_FORMAT) throw notABundle
    if (typeof given.formatVersion === 'number' && given.formatVersion > FORMAT_VERSION) {
      const reason = `it has format ${given.formatVersion}, and this one reads up to ${FORMAT_VERSION}`
      throw this.refusal('bundle-too-new', `was made by a newer Playgauge: ${reason}.`, 'Update Playgauge.')
    }
    if (given.checksum !== manifestChecksum(given))
      throw this.altered(`${MANIFEST_PATH} does not match its checksum`)
    const { data } = manifestSchema.safeParse(given)
    if (!data) throw this.altered(`${MANIFEST_PATH} cannot be read`)
    return data
  }

  private checkPaths(): void {
    for (const [path, checksum] of Object.entries(this.manifest.checksums))
      this.unchecked.set(path.normalize(), checksum)
    for (const path of this.entries.keys()) {
      const leadsOut = isAbsolutePath(path) || normalisePath(path) !== path || path.startsWith('../')
      if (leadsOut) throw this.altered(`the path ${path} leads outside it`)
      if (path === MANIFEST_PATH || this.unchecked.has(path)) continue
      if (!isClutter(path)) throw this.altered(`${path} is not in its manifest`)
      // It has no checksum, so nothing may be read from it.
      this.entries.delete(path)
    }
  }
}

export async function drain(items: AsyncIterator<unknown>): Promise<void> {
  while (!(await items.next()).done);
}

/** Undoes what unpacking a bundle and zipping it again does to its paths: a folder around it, other slashes or accents. */
function asExported(files: Map<string, Entry>): Map<string, Entry> {
  const plain = Array.from(files, ([path, entry]) => [path.replaceAll('\\', '/').normalize(), entry] as const)
  const manifest = plain.find(([path]) => path.replace(/^[^/]+\//, '') === MANIFEST_PATH)?.[0]
  const wrapper = files.has(MANIFEST_PATH) ? '' : (manifest?.slice(0, -MANIFEST_PATH.length) ?? '')
  return new Map(
    plain.map(([path, entry]) => [path.slice(path.startsWith(wrapper) ? wrapper.length : 0), entry]),
  )
}
