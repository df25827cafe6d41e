import type { FlipsWanted } from '#shared/api/compare'
import { NO_PAIRING, type Flip, type Pairing } from '#shared/model/compare/comparison'
import { seedCountOf } from '#shared/model/game/seeds'
import { ProblemError } from '#shared/model/problem'
import { levelOf, type Pair } from '../../estimates/pairs'
import { sliceSeeds } from '../../game/play-points'
import type { Contrast } from '../comparer'
import { blocksOf, type Block, type ChunkLayout } from './blocks'
import type { PairingPlan, SharedPoint } from './overlap'
import { addPairedPoint, type LoadedBlock, type PairedPoint, type PointTests } from './pair-plays'
import { judgePairs } from './verdicts'

/** A run's plays. Its chunks start at the same seeds at every point. */
export interface StoredPlays extends ChunkLayout {
  chunk(point: number, start: number): Uint8Array
}

export interface PairedRuns extends Pick<Contrast, 'overlap'> {
  plays: Pair<StoredPlays>
}

/** Runs the heavy steps. The engine decides what to count; on which thread is the workbench's affair. */
export interface PairCounter {
  run(step: 'summariseBlocks', task: { blocks: LoadedBlock[]; plan: PairingPlan }): Promise<PairedPoint[]>
  run(step: 'testPoints', task: { points: PairedPoint[]; plan: PairingPlan }): Promise<PointTests[]>
  run(step: 'flipsIn', task: { block: LoadedBlock; plan: PairingPlan; name: string }): Promise<Flip[]>
}

/** Enough to hide the cost of a message, few enough that memory stays flat. */
const BLOCKS_AT_ONCE = 64

export async function pairRuns({ overlap, plays }: PairedRuns, counter: PairCounter): Promise<Pairing> {
  if (typeof overlap !== 'object') return { ...NO_PAIRING, unpaired: overlap ?? null }
  const { points, plan } = overlap
  const blocks = blocksOf(...plays)
  const stepCount = points.length * blocks.length
  const tests: PointTests[] = []
  let underWay: PairedPoint | undefined
  for (let first = 0; first < stepCount; first += BLOCKS_AT_ONCE) {
    const steps = Array.from({ length: Math.min(BLOCKS_AT_ONCE, stepCount - first) }, (_, i) => first + i)
    const loaded = steps.map((step) =>
      load(plays, points[Math.floor(step / blocks.length)]!, blocks[step % blocks.length]!),
    )
    const finished: PairedPoint[] = []
    for (const [at, part] of (await counter.run('summariseBlocks', { blocks: loaded, plan })).entries()) {
      if (steps[at]! % blocks.length === 0) underWay = part
      else addPairedPoint(underWay!, part)
      if ((steps[at]! + 1) % blocks.length === 0) finished.push(underWay!)
    }
    tests.push(...(await counter.run('testPoints', { points: finished, plan })))
  }
  return judgePairs(overlap, tests)
}

export async function findFlips(
  { overlap, plays }: PairedRuns,
  { value, output: name, direction, limit }: Omit<FlipsWanted, 'runIds'>,
  counter: PairCounter,
): Promise<Flip[]> {
  if (typeof overlap !== 'object') throw notPaired(overlap ?? 'They have none.')
  const point = overlap.points.find((each) => each.value === value)
  const output = overlap.plan.outputs.find((each) => each.name === name)
  if (!point || !output) throw notPaired(`They did not both measure ${name} at ${value}.`)

  const wanted = ({ before, after }: Flip): boolean =>
    direction === 'either' ||
    output.type === 'name' ||
    Math.sign(levelOf(after) - levelOf(before)) === (direction === 'gained' ? 1 : -1)
  let flips: Flip[] = []
  for (const block of blocksOf(...plays)) {
    const found = await counter.run('flipsIn', { block: load(plays, point, block), plan: overlap.plan, name })
    flips = flips.concat(found.filter(wanted))
    if (flips.length >= limit) break
  }
  return flips.slice(0, limit)
}

function notPaired(reason: string): ProblemError {
  return new ProblemError({ code: 'not-paired', message: `These runs' plays cannot be paired. ${reason}` })
}

function load(
  [before, after]: Pair<StoredPlays>,
  { indexes, knobs }: SharedPoint,
  block: Block,
): LoadedBlock {
  const [a, b] = block.chunkStarts
  const end = before.chunkStarts.find((start) => start > a) ?? seedCountOf(before.seeds)
  const packed: Pair<Uint8Array> = [before.chunk(indexes[0], a), after.chunk(indexes[1], b)]
  return { stretches: block.stretches, knobs, packed, seeds: sliceSeeds(before.seeds, a, end - a) }
}
