import type { Change } from '#shared/model/compare/change'
import type { Difference, Pairing } from '#shared/model/compare/comparison'
import { SUBJECT_OF, type Run, type RunKind } from '#shared/model/run'
import type { BalanceSpec, ReadingsSpec } from '../game/spec'
import type { StoryDraft } from '../kinds/story/revision/draft'
import type { Overlap } from './paired/overlap'

interface Specs {
  balance: BalanceSpec
  readings: ReadingsSpec
  /** A story in Playgauge's own format has none: its result holds all of it, as its outline. */
  story: StoryDraft | undefined
}

export interface RunWithSpec<Kind extends RunKind = RunKind> {
  run: Run<Kind>
  spec: Specs[(typeof SUBJECT_OF)[Kind]]
  /** The hash of each of a simulator's own files, whose meaning is not ours to read. */
  programFiles?: Record<string, string>
}

/** What differs, as far as it can be told without the plays. */
export interface Contrast extends Pick<Difference, 'story' | 'renamedFigures' | 'undecidedFigures'> {
  /** Of two runs with exact odds, which have no plays to pair. */
  pairing?: Pairing
  /** The plays to pair, or the reason why there are none. Absent if the figures are exact. */
  overlap?: Overlap | string
}

/** How runs of one kind are set against each other. */
export interface Comparer<Kind extends RunKind> {
  /** Is given any two runs of one kind of spec. */
  specChanges(before: RunWithSpec<Kind>, after: RunWithSpec<Kind>): Change[]
  contrast(before: RunWithSpec<Kind>, after: RunWithSpec<Kind>): Contrast
}
