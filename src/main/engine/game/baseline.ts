import type { Estimate } from '#shared/model/estimate'
import { EFFECT_VERDICTS, type Effect } from '#shared/model/game/effect'
import type { Inputs } from '#shared/model/game/inputs'
import type { ReadingInfo } from '#shared/model/game/result'
import { seedCountOf } from '#shared/model/game/seeds'
import type { Seeds } from '#shared/model/game/settings'
import { ProblemError } from '#shared/model/problem'
import { estimate, Estimator } from '../estimates/estimate'
import { pairedTest, type PairedEvidence } from '../estimates/paired-formula'
import { addPairedSummaries, summarisePairs, type PairedSide, type PairedSummary } from '../estimates/pairs'
import { summariesFor } from '../estimates/summary'
import type { Formula, Reading } from '../formulas/formula'
import { PlayReader } from '../formulas/play-reader'
import { roundDown, roundUp } from '../statistics/integers'
import { verdictOf } from '../statistics/paired'
import type { Game } from './game'
import { unpackPlays } from './packed-plays'
import { sliceSeeds, type PlayedBatch, type Point } from './play-points'
import { doubtsAbout, type ReadingDoubt } from './reading-findings'
import { checkReading, integerReading } from './readings'
import { Sample } from './sample'
import { everyPlay } from './summarise-plays'

/** The plays of one variant, set against the baseline's seed by seed. */
export interface Trial {
  evidence: PairedEvidence
  /** By the integer method. */
  change: number
  isIdentical: boolean
}

/** The game as it is, which other plays of the same seeds are measured against. */
export class Baseline {
  readonly estimate: Estimate
  readonly doubts: ReadingDoubt[]
  /** Of the integer figures, in which a plain mean is given in thousandths. */
  readonly unit: ReadingInfo['unit']
  readonly level: number
  private readonly inUnit: Formula
  readonly sample: Sample
  readonly sides: PairedSide[]

  constructor(
    private readonly game: Game,
    private readonly reading: Reading,
    private readonly seeds: Seeds,
    batches: readonly PlayedBatch[],
  ) {
    const { info, formula } = reading
    const isPlainMean = formula.kind === 'aggregate' && info.output !== undefined && info.unit === 'plain'
    this.unit = isPlainMean ? 'milli' : info.unit
    this.inUnit = isPlainMean ? { ...formula, statistic: 'meanMilli' } : formula
    this.sample = this.sampleOf(game.inputs, {}, batches)
    this.level = this.levelOf(this.sample)
    this.estimate = estimate(formula, this.sample)
    this.doubts = doubtsAbout(reading, this.estimate, this.sample)
    this.sides = batches.map((batch) => this.sideOf(batch, this.sample))
  }

  /** Throws if the reading has no value there. */
  pair(inputs: Inputs, point: Point, batches: readonly PlayedBatch[]): Trial {
    const sample = this.sampleOf(inputs, point, batches)
    const change = this.levelOf(sample) - this.level
    const wanted = summariesFor([this.reading.formula], true)
    const summaries = new Map<string, PairedSummary>()
    batches.forEach((batch, at) =>
      addPairedSummaries(summaries, summarisePairs([this.sides[at]!, this.sideOf(batch, sample)], wanted)),
    )
    const evidence: PairedEvidence = {
      seedCount: seedCountOf(this.seeds),
      seedGroups: sample.seedGroups,
      summaries,
      knobs: [this.sample.knob, sample.knob],
      isExact: this.sample.isExact && sample.isExact,
      isTrained: this.sample.isTrained || sample.isTrained,
    }
    const isSame = new Estimator(this.reading.formula, sample).value === this.estimate.value
    return {
      evidence,
      change,
      isIdentical: isSame && [...summaries.values()].every(({ changed }) => changed === 0),
    }
  }

  effectOf({ evidence, change }: Trial, alpha: number): Effect {
    const test = pairedTest(this.reading.formula, evidence, alpha)
    const { value, low, high } = test.estimate
    const scale = this.unit === this.reading.info.unit ? 1 : 1000
    return {
      estimate: test.estimate,
      change,
      low: Math.min(change, roundDown(scale * (low ?? value!))),
      high: Math.max(change, roundUp(scale * (high ?? value!))),
      verdict: EFFECT_VERDICTS[verdictOf(test, test.p <= alpha && (low! > 0 || high! < 0))],
    }
  }

  private levelOf(sample: Sample): number {
    const { value } = new Estimator(this.inUnit, sample)
    if (Number.isFinite(value)) return integerReading(this.inUnit, sample, value)!
    const message = `The reading "${this.reading.info.name}" has no value${sample.where && ` at ${sample.where}`}.`
    const hint = 'It applies to none of the plays there, or divides by zero.'
    throw new ProblemError({ code: 'reading-without-value', message, hint, ...this.reading.place })
  }

  private sampleOf(inputs: Inputs, point: Point, batches: readonly PlayedBatch[]): Sample {
    const sample = new Sample(inputs, point)
    for (const batch of batches) sample.add(batch)
    checkReading(this.game, this.reading, sample)
    return sample
  }

  private sideOf({ packed, firstSeed, seedCount }: PlayedBatch, { knob }: Sample): PairedSide {
    return {
      reader: new PlayReader(unpackPlays(packed), knob),
      selection: everyPlay(sliceSeeds(this.seeds, firstSeed, seedCount)),
    }
  }
}
