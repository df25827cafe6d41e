import type { bundleMethods } from '#shared/api/bundles'
import type { Handlers } from '#shared/api/method'
import { MOST_RUNS_COMPARED, type Comparison } from '#shared/model/compare/comparison'
import type { Run } from '#shared/model/run'
import { getRun, resolveRunId } from '../../store/runs'
import { compareRuns } from '../compare/compare-runs'
import type { Context } from '../context'
import { workOutOverrides } from '../running/older-overrides'
import { gatherContent } from './gather'
import { importContent } from './import'

export function bundleHandlers(context: Context): Handlers<typeof bundleMethods> {
  const { db, quickPool } = context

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
      return quickPool.run('writeBundle', { content: await gatherContent(db, runs), comparison })
    },
    'bundles.report': async ({ runIds, compare }) =>
      quickPool.run('writeReport', await select(runIds, compare)),
    async 'bundles.import'(source) {
      const imported = await importContent(db, await quickPool.run('readBundle', source))
      await workOutOverrides(context)
      context.emit({ type: 'library-changed' })
      return imported
    },
  }
}
