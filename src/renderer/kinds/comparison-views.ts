import type { RunKind } from '#shared/model/run'
import type { ComparisonViews } from '../screens/compare/views'
import Curves from './balance/compare/Curves.svelte'
import FlipsTab from './balance/compare/FlipsTab.svelte'
import Stories from './story/compare/Stories.svelte'

const VIEWS: { [Kind in RunKind]: ComparisonViews<Kind> } = {
  balance: {
    overview: Curves,
    pairedTab: { id: 'flips', label: 'Flipped seeds', component: FlipsTab },
    listsAllFigures: true,
  },
  readings: { overview: Curves, listsAllFigures: true },
  story: { overview: Stories },
  tip: {},
  'phase-map': {},
  sensitivity: {},
}

export function comparisonViewsOf(kind: RunKind): ComparisonViews<RunKind> {
  return VIEWS[kind] as ComparisonViews<RunKind>
}
