import { attempt } from '#shared/model/problem'
import { overridesOf, type Resolvable } from '../../engine/kinds/overrides'
import { runsWithUnknownOverrides, setOverrides } from '../../store/overrides'
import { evenIfReadOnly } from '../../store/read-only'
import { getRunSummary } from '../../store/runs'
import { write } from '../../store/sqlite'
import type { Context } from '../context'
import { newestScan } from '../library/game-info'
import { storedOrigin } from './origin'

/** Sets each run that came without its overrides against its version's files. Nothing is played. */
export async function workOutOverrides(context: Context): Promise<void> {
  const { db } = context
  const runs = runsWithUnknownOverrides(db)
  for (const versionId of new Set(runs.map((run) => run.versionId))) {
    const subject = await attempt(() => subjectOf(context, versionId))
    // They stay unknown, which is not the same as having none, and are tried again at the next start.
    if (!subject.ok) continue
    // On a full disk the user must still get at their runs, and this can wait for the next start.
    await attempt(() =>
      evenIfReadOnly(db, () =>
        write(db, () => {
          for (const { id } of runs.filter((run) => run.versionId === versionId)) {
            const { kind, settings } = getRunSummary(db, id)
            setOverrides(db, id, overridesOf(subject.value, kind, settings))
          }
        }),
      ),
    )
  }
}

/** The outputs of a script or a simulator are those that a scan of it met. */
async function subjectOf({ db, quickPool }: Context, versionId: number): Promise<Resolvable> {
  const origin = storedOrigin(db, versionId)
  const { content } = await quickPool.run('loadSpec', {
    origin,
    playedOutputs: newestScan(db, versionId)?.outputs ?? [],
  })
  return content.kind === 'balance' ? { game: content } : (content as Resolvable)
}
