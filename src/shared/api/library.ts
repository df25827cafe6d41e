import * as z from 'zod/mini'
import type {
  DeletedItem,
  Example,
  GameInfo,
  SearchHit,
  SpecListing,
  Timeline,
  VersionEntry,
  VersionListing,
} from '#shared/model/library'
import { nothing, positive, rowId, runId } from '#shared/model/schemas'
import type { SpecFile } from '#shared/model/spec-file'
import { takes } from './method'

const textUpTo = (length: number): z.ZodMiniString => z.string().check(z.maxLength(length))
const version = z.strictObject({ versionId: rowId })
const item = z.union([
  z.strictObject({ kind: z.enum(['spec', 'version']), id: rowId }),
  z.strictObject({ kind: z.literal('run'), id: runId }),
])

export interface VersionFile extends SpecFile {
  /** Null if the file is not text, as with a workbook. */
  text: string | null
}

/** A text file, set out for reading. */
export interface ScriptFile {
  path: string
  /** What the rows are written in, if they are not simply the file's lines. */
  notation?: 'twee' | 'ink'
  rows: ScriptRow[]
}

export interface ScriptRow {
  text: string
  /** The line of the file that it comes from. */
  line?: number
  /** Only with a `notation`. */
  node?: string
  isHeading?: boolean
}

export const libraryMethods = {
  /** The most recently used first. */
  'library.specs': takes(nothing).gives<SpecListing[]>(),
  /** The newest first. `more` says whether `limit` left some out. */
  'library.versions': takes(z.strictObject({ specId: rowId, limit: positive })).gives<{
    versions: VersionListing[]
    more: boolean
  }>(),
  /** Looks in names, labels, notes and sentences. */
  'library.search': takes(z.strictObject({ text: textUpTo(200) })).gives<SearchHit[]>(),
  /** A spec's label is its name. */
  'library.annotate': takes(
    z.strictObject({ item, label: z.optional(textUpTo(200)), note: z.optional(textUpTo(20_000)) }),
  ).gives<null>(),
  'library.pin': takes(z.strictObject({ specId: rowId, runId: z.nullable(runId) })).gives<null>(),
  /** Can be undone with `library.restore`. */
  'library.delete': takes(z.strictObject({ item })).gives<null>(),
  'library.restore': takes(z.strictObject({ item })).gives<null>(),
  /** What can still be restored, the most recently deleted first. */
  'library.deleted': takes(nothing).gives<DeletedItem[]>(),
  /** Stops watching a file, and leaves its versions in the library. */
  'library.forgetFile': takes(z.strictObject({ path: z.string() })).gives<null>(),
  /** The newest `limit` versions that have a run. */
  'library.history': takes(z.strictObject({ specId: rowId, limit: positive })).gives<Timeline>(),
  'library.examples': takes(nothing).gives<Example[]>(),
  'versions.get': takes(version).gives<VersionEntry>(),
  'versions.files': takes(version).gives<VersionFile[]>(),
  'versions.script': takes(version).gives<ScriptFile[]>(),
  /** The one file as it was, or a zip of several. */
  'versions.save': takes(version).gives<SpecFile>(),
  'versions.game': takes(version).gives<GameInfo>(),
  /** To a spec of the same kind or, with null, to a new spec of its own. */
  'versions.move': takes(z.extend(version, { specId: z.nullable(rowId) })).gives<VersionEntry>(),
}
