import type { ProsePiece } from '../kinds/story/lines'
import type { Located } from '../kinds/story/outline'
import type { ChoiceVerdict } from '../kinds/story/result'
import type { Unit } from '../quantity'

/**
 * Everything listed is proved: what a cut-off search left open is in no list but `trapsNotFound`.
 * A node or an ending goes by its later name, if it has one.
 */
export interface StoryDifference extends ReachDifference, FaultDifference, LineDifference {
  /** Largest first. Sampled odds are listed only if they moved by more than chance. */
  oddsShifts: (OddsShift & { ending: string })[]
  stuckShift: OddsShift | null
  nodesAdded: string[]
  nodesRemoved: string[]
  nodesChanged: string[]
  /** With the ending that play stops with there, if any. */
  nodesRenamed: (Rename & { ending?: string })[]
  endingsRenamed: Rename[]
  /** Of the last act. */
  newlyFlat: boolean
  noLongerFlat: boolean
  /** `choice` is its key in the later run. */
  verdicts: { choice: string; node: string; text: string; before: ChoiceVerdict; after: ChoiceVerdict }[]
  /** The figures of rhythm, width, depth, size and words that differ. */
  figures: { key: string; label: string; unit: Unit; before: number | null; after: number | null }[]
}

export interface ReachDifference {
  endingsGained: string[]
  endingsLost: string[]
  newlyUnreachable: string[]
  newlyReachable: string[]
  newlyStuck: string[]
  /** Such a node may be newly doomed instead, and the reverse. */
  noLongerStuck: string[]
  newlyDoomed: string[]
  noLongerDoomed: string[]
  /** The rest of those in the later run: they were so before, or the earlier search could not tell. */
  stillStuck: string[]
  stillDoomed: string[]
  /** Those that were deleted. */
  stuckRemoved: string[]
  doomedRemoved: string[]
  /** Stuck or doomed before, and neither found so nor cleared by the later search. */
  trapsNotFound: string[]
}

export interface FaultDifference {
  newFaults: ComparedFault[]
  /** The rest of those in the later run. */
  standingFaults: ComparedFault[]
  /** As the earlier run had them. */
  mendedFaults: ComparedFault[]
}

export interface ComparedFault extends Located {
  kind: 'broken-link' | 'engine-error'
  /** For a broken link, the name of the missing passage. */
  cause?: string
  node?: string
}

/** Pieces of prose, in the later run's order. Both lists are empty unless both runs measured lines. */
export interface LineDifference {
  /** Never shown, and either seen before or newly written. */
  linesNewlyDead: ChangedLine[]
  linesNewlyAlive: ChangedLine[]
}

export interface ChangedLine extends Pick<ProsePiece, 'file' | 'line' | 'node' | 'text' | 'reason' | 'ppm'> {
  /** As the earlier run had it. Null if it is new. */
  before: Omit<ChangedLine, 'before'> | null
}

export interface OddsShift {
  beforePpm: number
  afterPpm: number
  estimated: boolean
}

export interface Rename {
  before: string
  after: string
}

/** Undefined if the name has passed to something else, as when Ink renumbers the endings of a knot. */
export function laterName(renames: readonly Rename[], name: string): string | undefined {
  const renamed = renames.find(({ before }) => before === name)
  return renamed?.after ?? (renames.some(({ after }) => after === name) ? undefined : name)
}

export function earlierName(renames: readonly Rename[], name: string): string | undefined {
  return laterName(
    renames.map(({ before, after }) => ({ before: after, after: before })),
    name,
  )
}
