import type { CheckResult, Figure } from './figure'
import type { Inputs, Output, Scalar } from './game/inputs'
import type { ReadingInfo } from './game/result'
import type { Override } from './overrides'
import type { Outcome, Problems } from './problem'
import type { RunKind } from './run'

export type SpecKind = 'balance' | 'readings' | 'story'

export interface SpecEntry {
  id: number
  name: string
  kind: SpecKind
  /** The run that the user pinned to compare others with. */
  baselineRunId: string | null
}

export const MOST_WATCHED_FILES = 40

/** The version that a file holds, or else why it holds none. */
export type FileState =
  | { is: 'version'; version: Pick<VersionEntry, 'id' | 'number'> }
  /** Its version has been deleted from the library. */
  | { is: 'deleted' }
  /** And has not run yet. */
  | { is: 'changed' }
  | { is: 'broken'; problems: Problems }
  | { is: 'missing' }

/** One of the user's own files, together with those that it refers to. */
export interface FileOnDisk {
  path: string
  name: string
  /** The folder that it reads from. */
  directory: string
  encoding: string | null
  /** As it was last seen, which is as it is now only while it is watched. */
  state: FileState
  isWatched: boolean
}

export interface SpecListing extends SpecEntry {
  /** The most recently opened first. None if it came as bytes, from the gallery or from a bundle. */
  files: FileOnDisk[]
}

/** Nothing is claimed of a file that is not watched. */
export function versionIn(file: FileOnDisk | undefined): Pick<VersionEntry, 'id' | 'number'> | undefined {
  return file?.isWatched && file.state.is === 'version' ? file.state.version : undefined
}

export function filesHolding({ files }: SpecListing, versionId: number): FileOnDisk[] {
  return files.filter((file) => versionIn(file)?.id === versionId)
}

export interface VersionEntry {
  id: number
  specId: number
  /** Counts from 1 within its spec. */
  number: number
  hash: string
  /** The main file, or the folder of a story that has no main file. */
  entry: string
  createdAt: string
  label: string
  note: string
}

export interface RunEntry {
  id: string
  kind: RunKind
  isFollowUp: boolean
  sentence: string
  overrides: Override[]
  label: string
  note: string
  createdAt: string
  hasErrors: boolean
}

/** A version with its newest runs, newest first. */
export interface VersionListing extends VersionEntry {
  runCount: number
  runs: RunEntry[]
}

export interface SearchHit {
  spec: SpecEntry
  version: VersionEntry
  run: RunEntry
}

export type LibraryItem = { kind: 'spec' | 'version'; id: number } | { kind: 'run'; id: string }

/** How long a deleted item can be restored. */
export const DAYS_KEPT = 30

export interface DeletedItem {
  item: LibraryItem
  specName: string
  /** Of the version, or of the run's version. Null for a spec. */
  number: number | null
  /** Its label, or else a run's answer. */
  detail: string
  deletedAt: string
  erasedAt: string
}

/** What the forms need to know of a balance spec. */
export interface GameInfo {
  /** A script plays it, so its odds can be exact. */
  isScript?: true
  inputs: Inputs
  /** What the spec's own scan holds. */
  held: Record<string, Scalar>
  outputs: Output[]
  readings: ReadingInfo[]
  /** The designer's own program, if that plays in place of rules. */
  simulator: string[] | null
}

export interface Example {
  /** Its main file's path among the examples. */
  id: string
  name: string
  kind: SpecKind
  description: string
  picture?: ExamplePicture
}

/** A sketch of an example's real result. Every number runs from 0 to 100. */
export type ExamplePicture =
  | { line: [x: number, y: number][] }
  | { bars: { name: string; length: number; isBad: boolean }[] }
  /** Matchups: how often each row wins over both seats. */
  | { grid: number[][] }

/** What came of one spec among the files that were opened. */
export interface Opening {
  entry: string
  outcome: Outcome<{
    runId: string
    /** The run to set it beside: the pinned baseline, or else one of the version before. */
    baselineRunId: string | null
  }>
}

/** A version on the timeline, with its newest ordinary run: one that holds no values, if it has one. */
export interface HistoryPoint {
  version: VersionEntry
  run: RunEntry
  figures: Figure[]
  checks: CheckResult[]
  /** What changed since the point before, in short phrases. */
  changes: string[]
  /** What came of that, if it can be told without pairing plays. */
  effect?: string
}

export interface Timeline {
  /** Oldest first. */
  points: HistoryPoint[]
  /** How many versions there are before those. */
  older: number
}
