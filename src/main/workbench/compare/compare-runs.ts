import type { FlipsWanted } from '#shared/api/compare'
import type { Change } from '#shared/model/compare/change'
import {
  NO_PAIRING,
  type Comparison,
  type DescribedDifference,
  type Flip,
} from '#shared/model/compare/comparison'
import type { HistoryPoint } from '#shared/model/library'
import type { Run } from '#shared/model/run'
import { changePhrases, conclusionOf, describeDifference } from '#shared/presentation/compare/describe'
import type { Contrast } from '../../engine/compare/comparer'
import { findFlips, pairRuns, type PairedRuns, type StoredPlays } from '../../engine/compare/paired/pair-runs'
import { isReading } from '../../engine/curves/figures'
import type { Pair } from '../../engine/estimates/pairs'
import { RecordedPlays } from '../../store/recorded-plays'
import { getFigures, getRun } from '../../store/runs'
import { snapshotOf } from '../../store/versions'
import type { Context } from '../context'
import { playsOf } from '../running/play-again'
import type { RunWithFiles } from './spec-tasks'
import { storedPlays } from './stored-plays'

const MOST_PHRASES = 6

/** The first run is the baseline. */
export async function compareRuns(context: Context, runIds: readonly string[]): Promise<Comparison> {
  const runs = runIds.map((id) => getRun(context.db, id))
  const figures = runs.map(({ id }) => getFigures(context.db, id).filter((figure) => !isReading(figure)))
  const differences = await Promise.all(runs.slice(1).map((run) => differenceOf(context, [runs[0]!, run])))
  return { ...conclusionOf(runs, differences), runs, figures, differences }
}

/** From one version's run to the next, as far as it can be told without pairing their plays. */
export interface VersionStep
  extends Pick<HistoryPoint, 'changes' | 'effect'>, Pick<Contrast, 'renamedFigures'> {}

export async function stepBetween(context: Context, runs: Pair<Run>): Promise<VersionStep> {
  const {
    overlap,
    pairing = NO_PAIRING,
    ...contrast
  } = await context.quickPool.run('findContrast', withFiles(context, runs))
  const difference = { ...contrast, ...pairing }
  const needsNoPlays = overlap === undefined
  return {
    changes: changePhrases(runs[1], difference, MOST_PHRASES),
    ...(needsNoPlays && { effect: describeDifference(...runs, difference).effect }),
    renamedFigures: contrast.renamedFigures,
  }
}

export async function flipsBetween(context: Context, { runIds, ...wanted }: FlipsWanted): Promise<Flip[]> {
  const runs = runIds.map((id) => getRun(context.db, id)) as Pair<Run>
  return findFlips(await contrastOf(context, runs), wanted, context.quickPool)
}

async function differenceOf(context: Context, runs: Pair<Run>): Promise<DescribedDifference> {
  const { changes, overlap, plays, pairing: known, ...rest } = await contrastOf(context, runs)
  const pairing = known ?? (await pairRuns({ overlap, plays }, context.quickPool))
  return describeDifference(...runs, { changes, ...pairing, ...rest })
}

async function contrastOf(
  context: Context,
  runs: Pair<Run>,
): Promise<Contrast & PairedRuns & { changes: Change[] }> {
  const contrast = await context.quickPool.run('findContrast', withFiles(context, runs))
  // Plays that were dropped are played again only if they are going to be paired.
  const isPaired = typeof contrast.overlap === 'object' && !contrast.pairing
  const read = async (run: Run): Promise<StoredPlays> =>
    storedPlays(run, isPaired ? await playsOf(context, run) : new RecordedPlays(context.db, run.id))
  return { ...contrast, plays: [await read(runs[0]), await read(runs[1])] }
}

function withFiles({ db }: Context, runs: Pair<Run>): Pair<RunWithFiles> {
  const filesOf = (run: Run): RunWithFiles => ({ run, snapshot: snapshotOf(db, run.version.id) })
  return [filesOf(runs[0]), filesOf(runs[1])]
}
