import type { compareMethods } from '#shared/api/compare'
import type { Handlers } from '#shared/api/method'
import { snapshotOf } from '../../store/versions'
import type { Context } from '../context'
import { compareRuns, flipsBetween } from './compare-runs'

export function compareHandlers(context: Context): Handlers<typeof compareMethods> {
  const { db, quickPool } = context
  return {
    'compare.runs': ({ runIds }) => compareRuns(context, runIds),
    'compare.texts': ({ versionIds: [before, after] }) =>
      quickPool.run('diffSnapshots', [snapshotOf(db, before), snapshotOf(db, after)]),
    'compare.flips': (wanted) => flipsBetween(context, wanted),
  }
}
