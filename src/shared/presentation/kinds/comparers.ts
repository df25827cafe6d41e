import type { RunKind } from '#shared/model/run'
import type { ComparisonPresenter } from '../compare/comparer'
import { scanComparer } from './balance/compare'
import { impactComparer } from './impact/compare'
import { mapComparer } from './phase-map/compare'
import { readingsComparer } from './readings/compare'
import { sensitivityComparer } from './sensitivity/compare'
import { solveComparer } from './solve/compare'
import { storyComparer } from './story/compare'
import { tipComparer } from './tip/compare'

const COMPARERS: { [Kind in RunKind]: ComparisonPresenter<Kind> } = {
  balance: scanComparer,
  readings: readingsComparer,
  story: storyComparer,
  tip: tipComparer,
  'phase-map': mapComparer,
  sensitivity: sensitivityComparer,
  solve: solveComparer,
  impact: impactComparer,
}

export function comparerOf(kind: RunKind): ComparisonPresenter<RunKind> {
  return COMPARERS[kind] as ComparisonPresenter<RunKind>
}
