/** What a spec takes in the store, without what has been deleted from it. */
export interface SpecSpace {
  id: number
  name: string
  versions: number
  runs: number
  /** Its files, results and plays together. */
  bytes: number
  /** A file that several versions have is kept once. */
  fileBytes: number
  resultBytes: number
  playBytes: number
  /** The part of `playBytes` that belongs to old runs. */
  oldPlayBytes: number
}

export interface StoreSpace {
  file: string
  bytes: number
  /** The largest first. */
  specs: SpecSpace[]
  /** What can still be restored. */
  deletedBytes: number
  /** The copies that were made beside the store as it was upgraded. */
  backupBytes: number
}

export interface DroppedPlays {
  runs: number
  bytes: number
  /** Old runs that keep their plays, since Playgauge could not be sure to play them again. */
  keptRuns: number
}
