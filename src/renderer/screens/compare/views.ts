import type { Component } from 'svelte'
import type { Scalar } from '#shared/model/game/inputs'
import type { RunKind } from '#shared/model/run'
import type { Side } from '#shared/presentation/compare/sides'

/** Where a tab opens. What is left out is the tab's to choose. */
export interface ComparisonFocus {
  /** Of the run to set beside the baseline. */
  tone?: number
  output?: string
  value?: Scalar
}

export interface ComparisonProps<Kind extends RunKind> {
  /** Runs that can be drawn together. */
  sides: Side<Kind>[]
  focus: ComparisonFocus
  showTab: (id: string, focus: ComparisonFocus) => void
}

/** What one kind of run adds to the screen of a comparison. */
export interface ComparisonViews<Kind extends RunKind> {
  /** In place of the charts and tables that a report has. */
  overview?: Component<ComparisonProps<Kind>>
  /** Offered if the baseline is of this kind, and its plays are paired. */
  pairedTab?: { id: string; label: string; component: Component<ComparisonProps<Kind>> }
  /** They are few enough to list also those that are the same. */
  listsAllFigures?: true
}
