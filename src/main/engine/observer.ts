import type { Finding } from '#shared/model/finding'
import type { LiveCurve } from '#shared/model/game/result'
import type { PlayedBatch } from './game/play-points'

/** How far some work has got. */
export interface Step {
  phase: string
  done: number
  total: number
  /** Only called for the steps that are shown. */
  curve?: () => LiveCurve
}

/** Hears of a run as it goes. */
export interface RunObserver {
  /** Batches come in the same order with any number of lanes. No two have the same point and first seed. */
  onBatch?(batch: PlayedBatch): void
  onProgress?(step: Step): void
  onFindings?(findings: Finding[]): void
}
