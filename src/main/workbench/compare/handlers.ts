import type { compareMethods } from '#shared/api/compare'
import type { Handlers } from '#shared/api/method'
import { ProblemError } from '#shared/model/problem'
import type { Run } from '#shared/model/run'
import { findFlips } from '../../engine/compare/paired/pair-scans'
import { getRun } from '../../store/runs'
import { snapshotOf } from '../../store/versions'
import type { Context } from '../context'
import { compareRuns } from './compare-runs'
import { counterOn, pairable } from './stored-plays'

export function compareHandlers(context: Context): Handlers<typeof compareMethods> {
  const { db, errands } = context
  const scanOf = (runId: string): Run<'balance'> => {
    const run = getRun(db, runId)
    if (run.kind === 'balance') return run
    throw new ProblemError({ code: 'wrong-kind', message: 'Only the scan of a game has plays to pair.' })
  }
  return {
    'compare.runs': ({ runIds }) => compareRuns(context, runIds),
    'compare.texts': ({ versionIds: [before, after] }) =>
      errands.run('diffSnapshots', { before: snapshotOf(db, before), after: snapshotOf(db, after) }),
    'compare.flips': async ({ runIds: [before, after], ...wanted }) =>
      findFlips(await pairable(context, scanOf(before), scanOf(after)), wanted, counterOn(errands)),
  }
}
