import type { Estimate } from '#shared/model/estimate'
import type { Finding } from '#shared/model/finding'
import {
  FEWEST_PAIRED_SEEDS,
  pairedSeedsFor,
  type Effect,
  type VariantSettings,
} from '#shared/model/game/effect'
import type { Inputs } from '#shared/model/game/inputs'
import type { ReadingInfo } from '#shared/model/game/result'
import { playedSeeds, seedCountOf } from '#shared/model/game/seeds'
import type { Seeds } from '#shared/model/game/settings'
import type { Outcome } from '#shared/model/problem'
import { formatQuantity } from '#shared/model/quantity'
import { summariesFor, type WantedSummary } from '../estimates/summary'
import type { Reading } from '../formulas/formula'
import type { RunObserver } from '../observer'
import { ALPHA } from '../statistics/intervals'
import { attemptEach } from './attempt-each'
import { Baseline, type Trial } from './baseline'
import type { PlayMaker } from './batch'
import type { Game } from './game'
import { playPoints, type PlayedBatch, type Point } from './play-points'
import { findingsAbout } from './reading-findings'
import { resolveScan } from './resolve-settings'
import { badScan, findReading } from './resolve-sweep'
import type { PlacedChoices } from './spec'

/** A rate this close to 0 or 1000‰ has little room to move. */
const SATURATED_PERMILLE = 20

/** The game with one thing changed. */
export interface Variant {
  /** Called when its turn comes, since a copy of a large table for every variant would not fit in memory. */
  inputs(): Inputs
  /** The knobs that were turned, for naming it in an error. */
  point: Point
}

export interface MeasuredVariants {
  baseline: Baseline
  /** One for each variant. It is a failure if the game or its reading fails there. */
  effects: Outcome<Effect>[]
  plays: number
}

export function resolveVariantSettings(
  game: Game,
  choices: Partial<VariantSettings>,
  plan: readonly PlacedChoices[],
): VariantSettings {
  const { fixed, seeds: scanned } = resolveScan(game, { ...choices, param: null }, plan)
  const seeds = choices.seeds ?? pairedSeedsFor(playedSeeds(scanned))
  if (seedCountOf(seeds) < FEWEST_PAIRED_SEEDS) {
    throw badScan(`It takes at least ${FEWEST_PAIRED_SEEDS} seeds to tell an effect from noise.`)
  }
  return { seeds, fixed, reading: findReading(game, choices.reading).info.name }
}

/**
 * Plays the game and then each variant on the same seeds, and gives effects whose intervals hold together at 95%.
 * Point 0 is the game itself.
 */
export async function measureVariants(
  maker: PlayMaker,
  game: Game,
  { reading, seeds, variants, phase }: { reading: Reading; seeds: Seeds; variants: Variant[]; phase: string },
  observer: RunObserver,
): Promise<MeasuredVariants> {
  const keep = (point: number, batches: PlayedBatch[]): void => {
    for (const batch of batches) observer.onBatch?.({ ...batch, point })
    observer.onProgress?.({ phase, done: point + 1, total: variants.length + 1 })
  }
  const summaries = summariesFor([reading.formula])
  const unchanged = await playAll(maker, game.inputs, seeds, summaries)
  const baseline = new Baseline(game, reading, seeds, unchanged)
  keep(0, unchanged)
  observer.onFindings?.(findingsAbout(reading, [baseline.estimate], baseline.doubts))

  const outcomes = attemptEach(variants, maker.lanes, async (variant) => {
    const inputs = variant.inputs()
    const batches = await playAll(maker, inputs, seeds, summaries)
    return { batches, trial: baseline.pair(inputs, variant.point, batches) }
  })
  const trials: Outcome<Trial>[] = []
  for await (const outcome of outcomes) {
    trials.push(outcome.ok ? { ok: true, value: outcome.value.trial } : outcome)
    keep(trials.length, outcome.ok ? outcome.value.batches : [])
  }

  const played = trials.flatMap((trial) => (trial.ok ? trial.value : []))
  const alpha = ALPHA / Math.max(1, played.filter(({ isIdentical }) => !isIdentical).length)
  return {
    baseline,
    effects: trials.map((trial) =>
      trial.ok ? { ok: true, value: baseline.effectOf(trial.value, alpha) } : trial,
    ),
    plays: seedCountOf(seeds) * (played.length + 1),
  }
}

export function saturationFindings({ name, unit }: ReadingInfo, estimate: Estimate): Finding[] {
  const { value } = estimate
  const isShare = unit === 'permille' && value !== null && value >= 0 && value <= 1000
  if (!isShare || Math.min(value, 1000 - value) > SATURATED_PERMILLE) return []
  const message = `${name} is ${formatQuantity({ ...estimate, unit })} here, so it has little room to move. Hold a parameter near its tipping point to see what decides close games.`
  return [{ code: 'saturated-reading', severity: 'warning', message }]
}

async function playAll(
  maker: PlayMaker,
  inputs: Inputs,
  seeds: Seeds,
  summaries: WantedSummary[],
): Promise<PlayedBatch[]> {
  const batches: PlayedBatch[] = []
  for await (const batch of playPoints(maker, inputs, [{}], seeds, summaries)) batches.push(batch)
  return batches
}
