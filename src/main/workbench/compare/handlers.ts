import type { compareMethods } from '#shared/api/compare'
import type { Handlers } from '#shared/api/method'
import { asScan, type Run } from '#shared/model/run'
import { findFlips } from '../../engine/compare/paired/pair-scans'
import { getRun } from '../../store/runs'
import { snapshotOf } from '../../store/versions'
import type { Context } from '../context'
import { compareRuns } from './compare-runs'
import { counterOn, pairable } from './stored-plays'

export function compareHandlers(context: Context): Handlers<typeof compareMethods> {
  const { db, quickPool } = context
  const scanOf = (runId: string): Run<'balance'> => asScan(getRun(db, runId), 'have its plays paired')
  return {
    'compare.runs': ({ runIds }) => compareRuns(context, runIds),
    'compare.texts': ({ versionIds: [before, after] }) =>
      quickPool.run('diffSnapshots', { before: snapshotOf(db, before), after: snapshotOf(db, after) }),
    'compare.flips': async ({ runIds: [before, after], ...wanted }) =>
      findFlips(await pairable(context, scanOf(before), scanOf(after)), wanted, counterOn(quickPool)),
  }
}
