import type { Change } from '#shared/model/compare/change'
import type { GameKind, RunKind } from '#shared/model/run'
import { gameChanges } from '../compare/changes/spec-changes'
import type { Comparer, Contrast, RunWithSpec } from '../compare/comparer'
import { scanComparer } from './balance/compare'
import { mapComparer } from './phase-map/compare'
import { readingsComparer } from './readings/compare'
import { storyComparer } from './story/compare'

const unpairedComparer: Comparer<GameKind> = {
  specChanges: gameChanges,
  contrast: () => ({ overlap: 'Only the plays of scans and maps are paired.' }),
}

const COMPARERS: { [Kind in RunKind]: Comparer<Kind> } = {
  balance: scanComparer,
  readings: readingsComparer,
  story: storyComparer,
  tip: unpairedComparer,
  'phase-map': mapComparer,
  sensitivity: unpairedComparer,
  solve: unpairedComparer,
  impact: unpairedComparer,
}

export function specChanges(before: RunWithSpec, after: RunWithSpec): Change[] {
  return (COMPARERS[after.run.kind] as Comparer<RunKind>).specChanges(before, after)
}

export function contrastRuns(before: RunWithSpec, after: RunWithSpec): Contrast {
  if (before.run.kind !== after.run.kind) return { overlap: 'They are different kinds of run.' }
  return (COMPARERS[after.run.kind] as Comparer<RunKind>).contrast(before, after)
}
