import type { bundleMethods } from '#shared/api/bundles'
import type { Handlers } from '#shared/api/method'
import { MOST_RUNS_COMPARED, type Comparison } from '#shared/model/compare/comparison'
import type { Run } from '#shared/model/run'
import { getRun, resolveRunId } from '../../store/runs'
import { compareRuns } from '../compare/compare-runs'
import type { Context } from '../context'
import { workOutOverrides } from '../running/older-overrides'
import { Exports } from './exports'
import { gatherPlays, gatherVersions } from './gather'

export function bundleHandlers(context: Context): Handlers<typeof bundleMethods> {
  const { db, quickPool } = context
  const underWay = new Exports()

  async function select(
    given: string[],
    compare: boolean,
  ): Promise<{ runs: Run[]; comparison?: Comparison }> {
    const ids = [...new Set(given.map((id) => resolveRunId(db, id)))]
    if (!compare || ids.length < 2 || ids.length > MOST_RUNS_COMPARED)
      return { runs: ids.map((id) => getRun(db, id)) }
    const comparison = await compareRuns(context, ids)
    return { runs: comparison.runs, comparison }
  }

  return {
    async 'bundles.export'({ runIds, compare }) {
      const { runs, comparison } = await select(runIds, compare)
      const versions = gatherVersions(db, runs)
      const plays = await gatherPlays(context, runs)
      const parts = await quickPool.run('bundleParts', { content: { versions, runs }, comparison })
      const { zipBundle } = await import('../../reports/bundle/zip-bundle')
      const zip = zipBundle(
        parts,
        plays.map((each) => each.chunks()),
      )
      return { path: `${parts.name}.zip`, ...(await underWay.begin(zip)) }
    },
    'bundles.more': ({ rest }) => underWay.next(rest),
    'bundles.report': async ({ runIds, compare }) =>
      quickPool.run('writeReport', await select(runIds, compare)),
    async 'bundles.import'(source) {
      const bundle = await quickPool.run('readBundle', source)
      const imported = await (await import('./import')).importBundle(db, source, bundle)
      await workOutOverrides(context)
      context.emit({ type: 'library-changed' })
      return imported
    },
  }
}
