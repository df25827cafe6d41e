import type { FlipsWanted } from '#shared/api/compare'
import type { Comparison, DescribedDifference, Flip } from '#shared/model/compare/comparison'
import { SUBJECT_OF, type Run } from '#shared/model/run'
import { summariseChanges } from '#shared/presentation/compare/change'
import { conclusionOf, describeDifference } from '#shared/presentation/compare/describe'
import type { Contrast } from '../../engine/compare/comparer'
import { findFlips, pairRuns, type PairedRuns } from '../../engine/compare/paired/pair-runs'
import { isReading } from '../../engine/curves/figures'
import type { Pair } from '../../engine/estimates/pairs'
import { getFigures, getRun } from '../../store/runs'
import { snapshotOf } from '../../store/versions'
import type { Context } from '../context'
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

/** What changed in spec and settings from one run to another, in a few short phrases. */
export async function changePhrases(context: Context, older: Run, newer: Run): Promise<string[]> {
  const changes = await context.quickPool.run('listChanges', withFiles(context, [older, newer]))
  return summariseChanges(changes, MOST_PHRASES)
}

export async function flipsBetween(context: Context, { runIds, ...wanted }: FlipsWanted): Promise<Flip[]> {
  const runs = runIds.map((id) => getRun(context.db, id)) as Pair<Run>
  return findFlips(await contrastOf(context, runs), wanted, context.quickPool)
}

async function differenceOf(context: Context, runs: Pair<Run>): Promise<DescribedDifference> {
  const changes = await context.quickPool.run('listChanges', withFiles(context, runs))
  const { overlap, plays, ...rest } = await contrastOf(context, runs)
  const pairing = await pairRuns({ overlap, plays }, context.quickPool)
  return describeDifference(...runs, { changes, ...pairing, ...rest })
}

async function contrastOf(context: Context, runs: Pair<Run>): Promise<Contrast & PairedRuns> {
  const contrast = await context.quickPool.run('findContrast', withFiles(context, runs))
  return { ...contrast, plays: [storedPlays(context.db, runs[0]), storedPlays(context.db, runs[1])] }
}

function withFiles({ db }: Context, runs: Pair<Run>): Pair<RunWithFiles> {
  const filesOf = (run: Run): RunWithFiles =>
    SUBJECT_OF[run.kind] === 'story' ? { run } : { run, snapshot: snapshotOf(db, run.version.id) }
  return [filesOf(runs[0]), filesOf(runs[1])]
}
