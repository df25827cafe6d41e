import * as z from 'zod/mini'
import { MEGABYTE } from '#shared/model/bytes'
import type { VersionEntry } from '#shared/model/library'
import type { Run } from '#shared/model/run'
import { namedValues, oneOrMore, positive } from '#shared/model/schemas'
import type { Snapshot } from '#shared/model/spec-file'
import { sha256 } from '../../specs/snapshot-hash'

export const MANIFEST_PATH = 'manifest.json'
export const COMPARISON_FOLDER = 'comparison'
export const COMPARISON_FILE = 'comparison.json'
export const BUNDLE_FORMAT = 'playgauge-bundle'
/** Raised only when an older Playgauge would misread a bundle. Every later one must still open this format. */
export const FORMAT_VERSION = 3

export const MOST_UNPACKED_BYTES = 1024 * MEGABYTE
export const MOST_BUNDLE_FILES = 60_000

export const bundledVersion = z.object({
  hash: z.string(),
  /** Versions with one number here belong to one spec. */
  spec: z.int(),
  kind: z.enum(['balance', 'readings', 'story']),
  name: z.string(),
  number: positive,
  createdAt: z.iso.datetime(),
  label: z.string(),
  note: z.string(),
  /** Its files are all those under this folder of the bundle. */
  folder: z.string(),
  entry: z.string(),
  encoding: z.nullable(z.string()),
})

export const manifestSchema = z.object({
  format: z.literal(BUNDLE_FORMAT),
  formatVersion: positive,
  productVersion: z.string(),
  versions: oneOrMore(bundledVersion),
  runs: oneOrMore(
    z.object({
      id: z.string(),
      kind: z.string(),
      version: z.string(),
      folder: z.string(),
      settings: z.unknown(),
    }),
  ),
  /** The SHA-256 of every other file, by path. */
  checksums: namedValues(z.string()),
})

export type Manifest = z.infer<typeof manifestSchema>

/** Guards the manifest itself, which holds labels and notes. It finds damage and edits; it is no signature. */
export function manifestChecksum(manifest: object): string {
  return sha256(JSON.stringify({ ...manifest, checksum: undefined }))
}

export interface BundledVersion
  extends
    Pick<VersionEntry, 'hash' | 'number' | 'createdAt' | 'label' | 'note'>,
    Pick<Manifest['versions'][number], 'spec' | 'kind' | 'name'> {
  snapshot: Snapshot
}

/** Without the plays, which are only ever read or written as a stream. */
export interface BundleContent {
  versions: BundledVersion[]
  runs: Run[]
}

export function playsPath({ folder }: Manifest['runs'][number]): string {
  return `${folder}/plays.bin`
}
