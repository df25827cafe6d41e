import type { Inputs, Scalar } from '#shared/model/game/inputs'
import { turnKnobs } from '#shared/model/game/knobs'
import { seedAt, seedCountOf } from '#shared/model/game/seeds'
import type { ScanSettings, Seeds } from '#shared/model/game/settings'
import type { WantedSummary } from '../estimates/summary'
import { inOrder } from '../in-order'
import type { Batch, BatchOrder, PlayMaker } from './batch'
import { describePoint } from './sample'

/** Large enough to hide the cost of a message, small enough for flat memory. */
const BATCH_SIZE = { least: 8192, most: 32_768 }
/** Batches are larger than the least only if there are still this many, for steady progress and even lanes. */
const ENOUGH_BATCHES = 128
/** Batches ordered ahead for each lane, so that none idles while the consumer is busy. */
const LOOKAHEAD = 4

/** The knobs that are turned at one point of a scan, a map or a search. */
export type Point = Record<string, Scalar>

export function pointAt({ param }: Pick<ScanSettings, 'param'>, value: Scalar): Point {
  return param === null ? {} : { [param]: value }
}

export interface PlayedBatch extends Batch {
  /** Index into the points. */
  point: number
  /** Index into the seeds. */
  firstSeed: number
  endsPoint: boolean
}

/** Plays every seed at every point, and yields the batches in that order however many lanes play them. */
export function playPoints(
  maker: PlayMaker,
  base: Inputs,
  points: readonly Point[],
  seeds: Seeds,
  summaries: WantedSummary[] = [],
): AsyncGenerator<PlayedBatch> {
  const seedCount = seedCountOf(seeds)
  const batchSize = batchSizeFor(points.length * seedCount, maker.leastBatchSize)
  function* orders(): Generator<[BatchOrder, Omit<PlayedBatch, keyof Batch>]> {
    for (const [point, knobs] of points.entries()) {
      const [inputs, where] = [turnKnobs(base, knobs), describePoint(base, knobs)]
      for (let firstSeed = 0; firstSeed < seedCount; firstSeed += batchSize) {
        const size = Math.min(batchSize, seedCount - firstSeed)
        const order = { inputs, seeds: sliceSeeds(seeds, firstSeed, size), where, summaries }
        yield [order, { point, firstSeed, endsPoint: firstSeed + size === seedCount }]
      }
    }
  }
  return inOrder(orders(), LOOKAHEAD * maker.lanes, async ([order, place]) => ({
    ...(await maker.play(order)),
    ...place,
  }))
}

/** Stored plays are verified batch by batch, so this depends on the spec and settings alone, and must not change. */
function batchSizeFor(plays: number, least = BATCH_SIZE.least): number {
  return Math.min(Math.max(Math.floor(plays / ENOUGH_BATCHES), least), BATCH_SIZE.most)
}

export function sliceSeeds(seeds: Seeds, index: number, count: number): BatchOrder['seeds'] {
  if (typeof seeds === 'number') return { first: seedAt(seeds, index), length: count }
  return Float64Array.from(seeds.slice(index, index + count))
}
