import type { Preview, PreviewSize } from '#shared/api/editor'
import { seedCountOf } from '#shared/model/game/seeds'
import { sweptValues, type ScanSettings } from '#shared/model/game/settings'

/** Of the 100 ms in which the curve should follow the hand, playing may take this much. */
const ROUGH_MS = 12
const FIRST_SEEDS = 32
const FEWEST_SEEDS = 4
const MOST_ROUGH_VALUES = 64
const GROWTH = 8
/** A longer wait deserves a run, which has a progress bar and every core. */
const LONGEST_REFINEMENT_MS = 10_000

/** Decides how large each preview of a scan is, from how long the ones before took. */
export class Pace {
  private readonly allSeeds: number
  private readonly allValues: number
  private roughSeeds: number

  constructor(
    settings: Pick<ScanSettings, 'seeds' | 'from' | 'to' | 'step'>,
    private readonly fewestSeeds = FEWEST_SEEDS,
  ) {
    this.roughSeeds = Math.max(FIRST_SEEDS, fewestSeeds)
    // Exact odds cannot be made rougher, except by skipping values.
    this.allSeeds = settings.seeds === 'exact' ? 1 : seedCountOf(settings.seeds)
    this.allValues = sweptValues(settings).length
  }

  get rough(): PreviewSize {
    return {
      seeds: Math.min(this.roughSeeds, this.allSeeds),
      stride: Math.ceil(this.allValues / MOST_ROUGH_VALUES),
    }
  }

  /** The count moves only when it is well off, since the same seeds give a curve that does not tremble. */
  noteRough({ elapsedMs, result }: Preview): void {
    if (elapsedMs > 2 * ROUGH_MS)
      this.roughSeeds = Math.max(this.fewestSeeds, Math.floor(result.seedCount / 2))
    else if (elapsedMs < ROUGH_MS / 2) this.roughSeeds = Math.max(1, result.seedCount * 2)
  }

  /** Undefined if there is nothing finer, or if it would take too long. */
  finerThan({ elapsedMs, result, isWhole }: Preview): PreviewSize | undefined {
    if (isWhole) return undefined
    const [seedCount, { values }] = [Math.max(1, result.seedCount), result]
    const seeds = Math.min(seedCount * GROWTH, this.allSeeds)
    const expectedMs = (elapsedMs * seeds * this.allValues) / (seedCount * values.length)
    return expectedMs > LONGEST_REFINEMENT_MS ? undefined : { seeds, stride: 1 }
  }
}
