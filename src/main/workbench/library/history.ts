import type { HistoryPoint, Timeline } from '#shared/model/library'
import { listRunEntries } from '../../store/run-entries'
import { getFigures, getRun, getRunSummary } from '../../store/runs'
import { getSpec } from '../../store/specs'
import { listVersions } from '../../store/versions'
import { changePhrases } from '../compare/compare-runs'
import type { Context } from '../context'
import { Recent } from '../workers/recent'

const MOST_REMEMBERED_STEPS = 5000

export class History {
  /** By pair of runs, which never change: after a save, only the newest step has to be worked out. */
  private readonly changes = new Recent<string[]>(MOST_REMEMBERED_STEPS)

  constructor(private readonly context: Context) {}

  async of(specId: number, limit: number): Promise<Timeline> {
    const { db } = this.context
    const { kind } = getSpec(db, specId)
    const all = listVersions(db, specId, -1)
      .reverse()
      .flatMap((version) => listRunEntries(db, version.id, 1, kind).map((run) => ({ version, run })))
    const points: HistoryPoint[] = []
    for (const { version, run } of all.slice(-limit)) {
      const [figures, { checks }] = [getFigures(db, run.id), getRunSummary(db, run.id)]
      const before = points.at(-1)?.run
      points.push({
        version,
        run,
        figures,
        checks,
        changes: before ? await this.changesBetween(before.id, run.id) : [],
      })
    }
    return { points, older: all.length - points.length }
  }

  private async changesBetween(olderId: string, newerId: string): Promise<string[]> {
    const { context, changes } = this
    const key = `${olderId} ${newerId}`
    const phrases =
      changes.peek(key) ??
      (await changePhrases(context, getRun(context.db, olderId), getRun(context.db, newerId)))
    return changes.get(key, () => phrases)
  }
}
