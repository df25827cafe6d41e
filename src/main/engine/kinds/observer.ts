import type { Finding } from '#shared/model/finding'
import type { PlayedBatch } from '../game/play-points'

export interface TuningObserver {
  /** Batches come in the same order with any number of lanes. */
  onBatch?(batch: PlayedBatch): void
  onProgress?(phase: string, permille: number): void
  /** Called once, at the end, with what limits the trust in the readings. */
  onFindings?(findings: Finding[]): void
}
