import { addSteps } from '#shared/model/decimal'
import { reaches, type Estimate } from '#shared/model/estimate'
import type { OutcomeCoverage } from '#shared/model/game/exact'
import type { Probe, ThresholdSide, TipSettings } from '#shared/model/kinds/tip/types'
import { estimate } from '../../estimates/estimate'
import { summariesFor } from '../../estimates/summary'
import { weighPoints } from '../../exact/weigh-points'
import type { Reading } from '../../formulas/formula'
import type { PlayMaker } from '../../game/batch'
import type { Game } from '../../game/game'
import { playPoints, type PlayedBatch } from '../../game/play-points'
import { doubtsAbout, type ReadingDoubt } from '../../game/reading-findings'
import { checkReading, integerReading } from '../../game/readings'
import { findReading } from '../../game/resolve-sweep'
import { Sample } from '../../game/sample'
import { roundDown, roundUp } from '../../statistics/integers'
import { ALPHA } from '../../statistics/intervals'

export interface Look {
  seedCount: number
  estimate: Estimate
  /** By the integer method. */
  reading: number | null
}

/** A value that has been played, with what was known after each doubling of its seeds. */
export interface ProbedValue {
  /** Its place among the swept values. */
  index: number
  looks: Look[]
  side: ThresholdSide
  /** At its last look. */
  doubts: ReadingDoubt[]
  /** With exact odds, which take a single look. */
  coverage?: OutcomeCoverage | undefined
}

/** Plays values of a sweep until it knows which side of the threshold each is on. */
export class Prober {
  /** By rising value. */
  readonly probed: ProbedValue[] = []
  readonly reading: Reading
  private readonly schedule: number[]
  private readonly alpha: number

  /** The chance of a wrong side is shared between all the looks at about `expectedValues` values. */
  constructor(
    private readonly maker: PlayMaker,
    private readonly game: Game,
    private readonly settings: TipSettings,
    expectedValues: number,
    private readonly onBatch: (batch: PlayedBatch) => void,
  ) {
    this.reading = findReading(game, settings.reading)
    this.schedule = settings.seeds === 'exact' ? [] : doublings(settings.seeds, settings.maxSeeds)
    this.alpha = ALPHA / (Math.max(1, this.schedule.length) * expectedValues)
  }

  valueAt(index: number): number {
    return addSteps(this.settings.from, this.settings.step, index)
  }

  probeOf({ index, looks, side }: ProbedValue): Probe {
    const look = looks.at(-1)!
    const { low, high } = look.estimate
    // Left rounded up, a mean of 49.5 could never be told to lie below 50.
    const top = high === null ? null : Math.max(look.reading!, roundUp(high) - 1)
    return {
      value: this.valueAt(index),
      ...look,
      low: low === null ? null : Math.min(look.reading!, roundDown(low)),
      high: top,
      side,
    }
  }

  async probe(indexes: readonly number[]): Promise<void> {
    let open = indexes.map((index) => {
      const tried: ProbedValue = { index, looks: [], side: 'undecided', doubts: [] }
      return {
        tried,
        sample: new Sample(
          this.game.inputs,
          { [this.settings.param]: this.valueAt(index) },
          this.maker.shelf,
        ),
      }
    })
    this.probed.push(...open.map(({ tried }) => tried))
    this.probed.sort((a, b) => a.index - b.index)

    if (this.settings.seeds === 'exact') return this.weigh(open)
    for (const [look, seedCount] of this.schedule.entries()) {
      if (open.length === 0) return
      await this.play(open, this.schedule[look - 1] ?? 0, seedCount)
      for (const { tried, sample } of open) this.look(tried, sample)
      open = open.filter(({ tried }) => tried.side === 'undecided')
    }
  }

  private async weigh(open: { tried: ProbedValue; sample: Sample }[]): Promise<void> {
    const points = open.map(({ sample }) => sample.point)
    const summaries = summariesFor([this.reading.formula])
    let at = 0
    for await (const sample of weighPoints(this.maker, this.game.inputs, points, summaries))
      this.look(open[at++]!.tried, sample)
  }

  private async play(
    open: { tried: ProbedValue; sample: Sample }[],
    played: number,
    wanted: number,
  ): Promise<void> {
    const seeds = Array.from({ length: wanted - played }, (_, at) => played + at + 1)
    const points = open.map(({ sample }) => sample.point)
    const summaries = summariesFor([this.reading.formula])
    for await (const batch of playPoints(this.maker, this.game.inputs, points, seeds, summaries)) {
      const { tried, sample } = open[batch.point]!
      sample.add(batch)
      this.onBatch({ ...batch, point: tried.index, firstSeed: played + batch.firstSeed })
    }
  }

  private look(tried: ProbedValue, sample: Sample): void {
    const { threshold } = this.settings
    const { formula } = this.reading
    checkReading(this.game, this.reading, sample)
    const found = estimate(formula, sample, this.alpha)
    const { value, low, high } = found
    tried.looks.push({
      seedCount: sample.seedCount,
      estimate: found,
      reading: integerReading(formula, sample, value),
    })
    tried.coverage = sample.coverage
    tried.doubts = doubtsAbout(this.reading, found, sample)
    if (low !== null && high !== null) {
      tried.side = reaches(low, threshold) ? 'above' : reaches(high, threshold) ? 'undecided' : 'below'
    }
  }
}

function doublings(first: number, most: number): number[] {
  return first >= most ? [most] : [first, ...doublings(2 * first, most)]
}
