import type { Flip } from '#shared/model/compare/comparison'
import type { Measured } from '#shared/model/run'
import type { Snapshot } from '#shared/model/spec-file'
import {
  overlapOf,
  type Overlap,
  type PairingPlan,
  type ScanWithInputs,
} from '../../engine/compare/paired/overlap'
import {
  flipsIn,
  summariseBlock,
  testPoint,
  type LoadedBlock,
  type PairedPoint,
  type PointTests,
} from '../../engine/compare/paired/pair-plays'
import type { Pair } from '../../engine/estimates/pairs'
import type { BalanceSpec } from '../../engine/game/spec'
import { readSnapshot } from '../running/read-snapshot'

interface ScanWithFiles {
  run: Measured<'balance'>
  snapshot: Snapshot
}

export async function findOverlap([before, after]: Pair<ScanWithFiles>): Promise<Overlap | string> {
  return overlapOf(await withInputs(before), await withInputs(after))
}

export function summariseBlocks({
  blocks,
  plan,
}: {
  blocks: LoadedBlock[]
  plan: PairingPlan
}): PairedPoint[] {
  return blocks.map((block) => summariseBlock(block, plan))
}

export function testPoints({ points, plan }: { points: PairedPoint[]; plan: PairingPlan }): PointTests[] {
  return points.map((point) => testPoint(point, plan))
}

export function findFlipsInBlock(task: { block: LoadedBlock; plan: PairingPlan; output: string }): Flip[] {
  return flipsIn(task.block, task.plan, task.output)
}

async function withInputs({ run, snapshot }: ScanWithFiles): Promise<ScanWithInputs> {
  const { params, tables } = (await readSnapshot(snapshot)) as BalanceSpec
  return { run, inputs: { params, tables } }
}
