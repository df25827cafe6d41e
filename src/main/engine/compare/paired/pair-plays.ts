import type { Flip } from '#shared/model/compare/comparison'
import { own, sameJson } from '#shared/model/records'
import { pairedTest, type PairedEvidence } from '../../estimates/paired-formula'
import {
  addNameMoves,
  addPairedSummaries,
  countNameMoves,
  shareTest,
  summarisePairs,
  type NameMoves,
  type Pair,
  type PairedSide,
  type PairedSummary,
} from '../../estimates/pairs'
import { aggregatesIn } from '../../formulas/formula'
import { PlayReader } from '../../formulas/play-reader'
import { unpackPlays } from '../../game/packed-plays'
import type { Point } from '../../game/play-points'
import { everyPlay, seedGroupsOf } from '../../game/summarise-plays'
import type { SeedSlice } from '../../rules/seed-slice'
import type { Moves, PairedTest } from '../../statistics/paired'
import type { Block } from './blocks'
import type { PairingPlan } from './overlap'

export interface LoadedBlock extends Pick<Block, 'stretches'> {
  packed: Pair<Uint8Array>
  /** From the start of the earlier run's chunk. */
  seeds: SeedSlice
  knobs: Pair<Point>
}

/** Some or all of the pairs at one point. Plain data, which adds up block by block. */
export interface PairedPoint {
  knobs: Pair<Point>
  seedGroups: Set<number>
  summaries: Map<string, PairedSummary>
  /** By output. */
  names: Map<string, NameMoves>
}

export type CountedTest = PairedTest & Moves

/** Both run parallel to the plan's lists. */
export interface PointTests {
  outputs: (CountedTest | { changed: number; shares: Map<string, CountedTest> })[]
  readings: PairedTest[]
}

export function summariseBlocks({
  blocks,
  plan,
}: {
  blocks: LoadedBlock[]
  plan: PairingPlan
}): PairedPoint[] {
  const named = plan.outputs.filter(({ type }) => type === 'name')
  return blocks.map((block) => {
    const sides = sidesOf(block, plan)
    return {
      knobs: block.knobs,
      seedGroups: new Set(seedGroupsOf(sides[0].selection)),
      summaries: summarisePairs(sides, plan.summaries),
      names: new Map(named.map(({ name }) => [name, countNameMoves(sides, name)])),
    }
  })
}

export function addPairedPoint(total: PairedPoint, more: PairedPoint): void {
  for (const group of more.seedGroups) total.seedGroups.add(group)
  addPairedSummaries(total.summaries, more.summaries)
  for (const [output, moves] of more.names) addNameMoves(total.names.get(output)!, moves)
}

export function testPoints({ points, plan }: { points: PairedPoint[]; plan: PairingPlan }): PointTests[] {
  return points.map((point) => testPoint(point, plan))
}

function testPoint({ knobs, names, ...counted }: PairedPoint, plan: PairingPlan): PointTests {
  const { seedCount, isExact } = plan
  const evidence: PairedEvidence = {
    ...counted,
    seedCount,
    isExact,
    isTrained: plan.players.some((players, side) =>
      players.some((name) => own(knobs[side]!, name) !== 'random'),
    ),
    knobs: [knobIn(knobs[0]), knobIn(knobs[1])],
  }
  return {
    outputs: plan.outputs.map((output) => {
      if (output.type === 'name') {
        const all = names.get(output.name)!
        const { changed, byName } = all
        return {
          changed,
          shares: new Map(
            Array.from(byName, ([name, moves]) => [name, { ...moves, ...shareTest(all, moves, evidence) }]),
          ),
        }
      }
      const { gained, lost } = counted.summaries.get(aggregatesIn(output.formula)[0]!.measure.key)!
      return { gained, lost, ...pairedTest(output.formula, evidence) }
    }),
    readings: plan.readings.map(({ formula }) => pairedTest(formula, evidence)),
  }
}

/** The seeds on which an output, or a field of one, differs. */
export function flipsIn({
  block,
  plan,
  name,
}: {
  block: LoadedBlock
  plan: PairingPlan
  name: string
}): Flip[] {
  const output = plan.outputs.find((each) => each.name === name)!
  const sides = sidesOf(block, plan)
  const [before, after] = sides.map(({ reader, selection }) => {
    const read =
      output.type === 'name' ? reader.output(name) : reader.measure(aggregatesIn(output.formula)[0]!.measure)
    return (index: number) => read(selection.playAt(index))
  })
  const { selection } = sides[0]
  const pairs = Array.from({ length: selection.length }, (_, index) => ({
    seed: selection.seedAt(index),
    before: before!(index),
    after: after!(index),
  }))
  return pairs.filter((pair) => !sameJson(pair.before, pair.after))
}

function sidesOf(
  { packed, stretches, seeds, knobs }: LoadedBlock,
  { storedOutputs }: PairingPlan,
): Pair<PairedSide> {
  const length = stretches.reduce((sum, stretch) => sum + stretch[2], 0)
  const plays: Pair<Uint32Array> = [new Uint32Array(length), new Uint32Array(length)]
  let index = 0
  for (const [before, after, count] of stretches) {
    for (let i = 0; i < count; i++, index++) [plays[0][index], plays[1][index]] = [before + i, after + i]
  }
  const earlier = everyPlay(seeds)
  const sideOf = (side: 0 | 1): PairedSide => ({
    reader: new PlayReader(unpackPlays(packed[side], storedOutputs[side]), knobIn(knobs[side])),
    selection: { length, playAt: (at) => plays[side][at]!, seedAt: (at) => earlier.seedAt(plays[0][at]!) },
  })
  return [sideOf(0), sideOf(1)]
}

function knobIn(knobs: Point): PairedEvidence['knobs'][0] {
  return (name) => own(knobs, name)!
}
