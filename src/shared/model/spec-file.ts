/** One file of a spec, as it was saved. `path` is relative to the spec's folder, with forward slashes. */
export interface SpecFile {
  path: string
  bytes: Uint8Array
}

/** All that it takes to read a spec again. */
export interface Snapshot {
  /** The main file, or `.` for a story that is a folder of files. */
  entry: string
  /** The user's word on the encoding of files that do not show theirs. */
  encoding: string | null
  files: SpecFile[]
}
