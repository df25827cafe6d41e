import type { RunKind } from '#shared/model/run'
import type { Comparer } from '../compare/comparer'
import { scanComparer } from './balance/compare'
import { mapComparer } from './phase-map/compare'
import { readingsComparer } from './readings/compare'
import { sensitivityComparer } from './sensitivity/compare'
import { storyComparer } from './story/compare'
import { tipComparer } from './tip/compare'

const COMPARERS: { [Kind in RunKind]: Comparer<Kind> } = {
  balance: scanComparer,
  readings: readingsComparer,
  story: storyComparer,
  tip: tipComparer,
  'phase-map': mapComparer,
  sensitivity: sensitivityComparer,
}

export function comparerOf(kind: RunKind): Comparer<RunKind> {
  return COMPARERS[kind] as Comparer<RunKind>
}
