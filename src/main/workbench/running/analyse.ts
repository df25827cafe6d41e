import type { Figure } from '#shared/model/figure'
import type { Finding } from '#shared/model/finding'
import type { SpecKind } from '#shared/model/library'
import type { Measured, RunKind, RunKinds } from '#shared/model/run'
import type { Check } from '../../engine/checks/check'
import { evaluateChecks } from '../../engine/checks/evaluate'
import type { PlayChunk } from '../../engine/game/packed-plays'
import { analysisOf, figuresOf } from '../../engine/kinds/analyses'
import type { Subjects } from '../../engine/kinds/analysis'
import type { RunObserver } from '../../engine/observer'
import { packResult, type PackedResult } from '../../store/packed-result'
import { FileShelf } from './file-shelf'

export type Settings = RunKinds[RunKind]['settings']

export interface AnalysisOrder {
  kind: RunKind
  settings: Settings
  checks: readonly Check[]
  /** For what does not fit in memory. */
  folder: string
}

export interface AnalysisObserver extends Pick<RunObserver, 'onProgress'> {
  onBatch?: ((chunk: PlayChunk) => void) | undefined
}

export interface Analysed {
  result: PackedResult
  figures: Figure[]
  findings: Finding[]
  checks: ReturnType<typeof evaluateChecks>
}

/** All the work of a run whose time grows with its size, but for the plays themselves. It may be on any thread. */
export async function analyse(
  subject: Subjects[SpecKind],
  { kind, settings, checks, folder }: AnalysisOrder,
  observer: AnalysisObserver,
): Promise<Analysed> {
  const shelf = new FileShelf(folder)
  try {
    const findings: Finding[][] = []
    const result = await analysisOf(kind).perform(
      'maker' in subject ? { ...subject, maker: { ...subject.maker, shelf } } : subject,
      settings,
      { ...observer, onFindings: (found) => findings.push(found) },
    )
    const measured = { kind, settings, result } as Measured
    return {
      checks: evaluateChecks(checks, measured),
      figures: figuresOf(measured),
      findings: findings.flat(),
      result: packResult(result),
    }
  } finally {
    shelf.close()
  }
}
