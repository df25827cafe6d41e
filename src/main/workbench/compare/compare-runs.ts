import type { Comparison, Difference } from '#shared/model/compare/comparison'
import type { Run } from '#shared/model/run'
import { summariseChanges } from '#shared/presentation/compare/change'
import { comparisonSentence } from '#shared/presentation/compare/names'
import { pairScans } from '../../engine/compare/paired/pair-scans'
import { isReading } from '../../engine/curves/figures'
import { getFigures, getRun } from '../../store/runs'
import { snapshotOf } from '../../store/versions'
import type { Context } from '../context'
import type { RunWithFiles } from './spec-tasks'
import { counterOn, pairable } from './stored-plays'

const MOST_PHRASES = 6

/** The first run is the baseline. */
export async function compareRuns(context: Context, runIds: readonly string[]): Promise<Comparison> {
  const runs = runIds.map((id) => getRun(context.db, id))
  const figures = runs.map(({ id }) => getFigures(context.db, id).filter((figure) => !isReading(figure)))
  const differences = await Promise.all(runs.slice(1).map((run) => differenceOf(context, runs[0]!, run)))
  return { ...comparisonSentence(runs, differences), runs, figures, differences }
}

/** What changed in spec and settings from one run to another, in a few short phrases. */
export async function changePhrases(context: Context, older: Run, newer: Run): Promise<string[]> {
  const sides = { before: withFiles(context, older), after: withFiles(context, newer) }
  return summariseChanges(await context.quickPool.run('listChanges', sides), MOST_PHRASES)
}

async function differenceOf(context: Context, baseline: Run, run: Run): Promise<Difference> {
  const { quickPool } = context
  const sides = { before: withFiles(context, baseline), after: withFiles(context, run) }
  const pairing =
    baseline.kind === 'balance' && run.kind === 'balance'
      ? await pairScans(await pairable(context, baseline, run), counterOn(quickPool))
      : undefined
  return quickPool.run('tellDifference', { ...sides, pairing })
}

function withFiles({ db }: Context, run: Run): RunWithFiles {
  return run.kind === 'story' ? { run } : { run, snapshot: snapshotOf(db, run.version.id) }
}
