import { unzipSync } from 'fflate'
import { MEGABYTE } from '#shared/model/bytes'
import { ProblemError } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { formatInteger } from '#shared/model/words'
import { isAbsolutePath, isClutter, normalisePath } from '../../specs/paths'
import { sha256 } from '../../specs/snapshot-hash'
import { unzipWithin } from '../../specs/unzip'
import {
  BUNDLE_FORMAT,
  checksumOf,
  FORMAT_VERSION,
  MANIFEST_PATH,
  manifestSchema,
  MOST_BUNDLE_FILES,
  MOST_UNPACKED_BYTES,
  type Manifest,
} from './manifest'

/** A bundle's files, once they are known to be just those that its manifest lists. */
export class BundleArchive {
  readonly manifest: Manifest
  private readonly name: string
  private readonly files: Map<string, Uint8Array>

  constructor({ path, bytes }: SpecFile) {
    this.name = path
    this.files = asExported(this.unpack(bytes))
    this.manifest = this.readManifest()
    this.checkFiles()
  }

  filesUnder(folder: string): SpecFile[] {
    return Object.keys(this.manifest.checksums)
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => ({ path: path.slice(folder.length + 1), bytes: this.files.get(path.normalize())! }))
  }

  parse<T>(path: string, read: (bytes: Uint8Array) => T): T {
    const bytes = this.files.get(path.normalize())
    if (!bytes) throw this.altered(`${path} is missing`)
    try {
      return read(bytes)
    } catch {
      throw this.altered(`${path} cannot be read`)
    }
  }

  altered(reason: string): ProblemError {
    return this.refusal(
      'bundle-altered',
      `has been altered or damaged: ${reason}.`,
      'Ask for a fresh export.',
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

  private unpack(bytes: Uint8Array): Map<string, Uint8Array> {
    let files: Map<string, Uint8Array> | undefined
    try {
      // The directory at the end of a zip shows that it is whole, and lets an honest giant be refused at once.
      let declared = 0
      unzipSync(bytes, { filter: ({ originalSize }) => (declared += originalSize) < 0 })
      const limits = { bytes: MOST_UNPACKED_BYTES, files: MOST_BUNDLE_FILES }
      if (declared <= limits.bytes) files = unzipWithin(bytes, limits, (path) => !/[/\\]$/.test(path))
    } catch {
      throw this.refusal(
        'bundle-damaged',
        'is cut off or damaged, or is not a zip file.',
        'Download or copy it again.',
      )
    }
    if (files) return files
    const limit = `${formatInteger(MOST_UNPACKED_BYTES / MEGABYTE)} MB or ${formatInteger(MOST_BUNDLE_FILES)} files`
    throw this.refusal(
      'too-large',
      `unpacks to more than a bundle may: ${limit}.`,
      'Export fewer runs at a time.',
    )
  }

  private readManifest(): Manifest {
    const notABundle = this.refusal(
      'not-a-bundle',
      'is not a Playgauge bundle.',
      'If it holds a spec, unpack it and open the folder.',
    )
    if (!this.files.has(MANIFEST_PATH)) throw notABundle
    const given = this.parse(
      MANIFEST_PATH,
      (bytes) => ({ ...JSON.parse(new TextDecoder().decode(bytes)) }) as Record<string, unknown>,
    )
    if (given.format !== BUNDLE_FORMAT) throw notABundle
    if (typeof given.formatVersion === 'number' && given.formatVersion > FORMAT_VERSION) {
      const reason = `it has format ${given.formatVersion}, and this one reads up to ${FORMAT_VERSION}`
      throw this.refusal('bundle-too-new', `was made by a newer Playgauge: ${reason}.`, 'Update Playgauge.')
    }
    if (given.checksum !== checksumOf(given))
      throw this.altered(`${MANIFEST_PATH} does not match its checksum`)
    return this.parse(MANIFEST_PATH, () => manifestSchema.parse(given))
  }

  private checkFiles(): void {
    const { checksums } = this.manifest
    const listed = new Set([MANIFEST_PATH, ...Object.keys(checksums)].map((path) => path.normalize()))
    for (const path of this.files.keys()) {
      const leadsOut = isAbsolutePath(path) || normalisePath(path) !== path || path.startsWith('../')
      if (leadsOut) throw this.altered(`the path ${path} leads outside it`)
      const expected = listed.has(path) || isClutter(path)
      if (!expected) throw this.altered(`${path} is not in its manifest`)
    }
    for (const [path, checksum] of Object.entries(checksums)) {
      if (this.parse(path, sha256) !== checksum) throw this.altered(`${path} does not match its checksum`)
    }
  }
}

/** Undoes what unpacking a bundle and zipping it again does to its paths: a folder around it, other slashes or accents. */
function asExported(files: Map<string, Uint8Array>): Map<string, Uint8Array> {
  const plain = Array.from(files, ([path, bytes]) => [path.replaceAll('\\', '/').normalize(), bytes] as const)
  const manifest = plain.find(([path]) => path.replace(/^[^/]+\//, '') === MANIFEST_PATH)?.[0]
  const wrapper = files.has(MANIFEST_PATH) ? '' : (manifest?.slice(0, -MANIFEST_PATH.length) ?? '')
  return new Map(
    plain.map(([path, bytes]) => [path.slice(path.startsWith(wrapper) ? wrapper.length : 0), bytes]),
  )
}
