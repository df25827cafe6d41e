import type { Figure } from '#shared/model/figure'
import type { Measured, RunKind } from '#shared/model/run'
import type { Analysis } from './analysis'
import { scanAnalysis } from './balance/analysis'
import { impactAnalysis } from './impact/analysis'
import { mapAnalysis } from './phase-map/analysis'
import { readingsAnalysis } from './readings/analysis'
import { sensitivityAnalysis } from './sensitivity/analysis'
import { solveAnalysis } from './solve/analysis'
import { storyAnalysis } from './story/analysis'
import { tipAnalysis } from './tip/analysis'

const ANALYSES: { [Kind in RunKind]: Analysis<Kind> } = {
  balance: scanAnalysis,
  readings: readingsAnalysis,
  story: storyAnalysis,
  tip: tipAnalysis,
  'phase-map': mapAnalysis,
  sensitivity: sensitivityAnalysis,
  solve: solveAnalysis,
  impact: impactAnalysis,
}

export function analysisOf(kind: RunKind): Analysis<RunKind> {
  return ANALYSES[kind] as Analysis<RunKind>
}

export function figuresOf({ kind, result }: Measured): Figure[] {
  return analysisOf(kind).figures(result)
}
