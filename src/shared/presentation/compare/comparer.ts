import { unique } from '#shared/model/collections'
import type { DescribedDifference, Difference } from '#shared/model/compare/comparison'
import type { Run, RunKind } from '#shared/model/run'
import type { Exhibits } from '../presentation'
import type { Side } from './sides'

export interface Description extends Partial<Pick<DescribedDifference, 'details' | 'warnings'>> {
  /** Clauses without a full stop, so that their cause can follow. */
  effects: string[]
}

/** How a comparison of runs of one kind is told. */
export interface ComparisonPresenter<Kind extends RunKind> {
  /** Why two runs cannot be laid over each other. With this, a run that fits no other shows its own chart. */
  obstacle?(before: Run<Kind>, after: Run<Kind>): string | undefined
  describe(before: Run<Kind>, after: Run<Kind>, difference: Difference): Description
  /** Sums up changes that are too many for the first few to give an idea of them. */
  tallyChanges?(difference: Difference): string | undefined
  /** Runs of kinds that share this function are drawn together. */
  overlay: (sides: Side<Kind>[]) => Exhibits
  /** The overlay shows only a difference, so each run shows its own chart too. */
  keepsOwnCharts?: true
  /** So it is news if they could not be paired. */
  pairsPlays?: true
}

/** Holding a knob at another value is the change under study, not a change in how it is measured. */
const NOT_OF_THE_METHOD = /^\w+\.(fixed\.|driftWarnPermille|threshold|maxWidth)/

/** The settings that differ, and that alone can move an answer. */
export function differingSettings({ changes }: Difference): string[] {
  const differing = changes.filter(({ area, path }) => area === 'settings' && !NOT_OF_THE_METHOD.test(path))
  return unique(differing.map(({ subject }) => subject))
}
