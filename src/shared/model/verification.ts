export interface Mismatch {
  /** Into the result. */
  path: string
  stored: unknown
  fresh: unknown
  /** What has been put right since an earlier Playgauge made the run, if that can account for it. */
  correction?: string
}

export interface Verification {
  matches: boolean
  /** The first places where the two differ. */
  differences: Mismatch[]
  /** Of an earlier Playgauge's run that matches: the first of its estimates that come out otherwise now. */
  sharpened?: { reason: string; differences: Mismatch[] }
  /** Only its result could be compared. */
  arePlaysDropped?: true
}
