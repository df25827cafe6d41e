import { followFigures } from '#shared/model/compare/follow-figures'
import type { HistoryPoint, RunEntry, Timeline } from '#shared/model/library'
import { heldValuesOf } from '#shared/model/overrides'
import { Recent } from '#shared/model/recent'
import { listOwnRunEntries } from '../../store/run-entries'
import { getFigures, getRun, getRunSummary } from '../../store/runs'
import { getSpec } from '../../store/specs'
import { listVersionsWithOwnRuns } from '../../store/versions'
import { stepBetween, type VersionStep } from '../compare/compare-runs'
import type { Context } from '../context'

const MOST_REMEMBERED_STEPS = 5000
const RUNS_LOOKED_AT = 25
const FIRST_STEP: VersionStep = { changes: [] }

/** The newest, unless it plays other values than the version's own and an older one does not. */
function runToShow(runs: RunEntry[]): RunEntry {
  return runs.find(({ overrides }) => heldValuesOf(overrides).length === 0) ?? runs[0]!
}

export class History {
  /** By pair of runs, which never change: after a save, only the newest step has to be worked out. */
  private readonly steps = new Recent<VersionStep>(MOST_REMEMBERED_STEPS)

  constructor(private readonly context: Context) {}

  async of(specId: number, limit: number): Promise<Timeline> {
    const { db } = this.context
    const versions = listVersionsWithOwnRuns(db, getSpec(db, specId).id)
    const points: HistoryPoint[] = []
    for (const version of versions.slice(-limit)) {
      const run = runToShow(listOwnRunEntries(db, version.id, RUNS_LOOKED_AT))
      const [figures, { checks }] = [getFigures(db, run.id), getRunSummary(db, run.id)]
      const before = points.at(-1)?.run
      const { renamedFigures, ...step } = before ? await this.stepBetween(before.id, run.id) : FIRST_STEP
      for (const older of renamedFigures?.length ? points : [])
        older.figures = followFigures(older.figures, renamedFigures!, figures)
      points.push({ version, run, figures, checks, ...step })
    }
    return { points, older: versions.length - points.length }
  }

  private async stepBetween(olderId: string, newerId: string): Promise<VersionStep> {
    const { context, steps } = this
    const key = `${olderId} ${newerId}`
    const step =
      steps.peek(key) ??
      (await stepBetween(context, [getRun(context.db, olderId), getRun(context.db, newerId)]))
    return steps.get(key, () => step)
  }
}
