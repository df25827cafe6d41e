import type { Handlers } from '#shared/api/method'
import type { spaceMethods } from '#shared/api/space'
import { attempt, problemsOf } from '#shared/model/problem'
import type { DroppedPlays } from '#shared/model/store-space'
import { eraseDeleted } from '../../store/erasing'
import { requireWritable } from '../../store/read-only'
import { replacePlays } from '../../store/recordings'
import { shrink } from '../../store/shrink'
import { listOldRuns, measureSpace } from '../../store/space'
import type { Context } from '../context'
import type { JobControl } from '../job-queue'
import { storedOrigin } from '../running/origin'

export function spaceHandlers(context: Context): Handlers<typeof spaceMethods> {
  const { db, jobs, storeFile } = context
  async function change<T>(title: string, work: (control: JobControl) => Promise<T>): Promise<T> {
    requireWritable(db, storeFile)
    try {
      return await jobs.run(title, work)
    } finally {
      context.emit({ type: 'library-changed' })
    }
  }
  return {
    'space.measure': () => measureSpace(db, storeFile),
    'space.dropPlays': ({ specId }) =>
      change('Old plays', (control) => dropOldPlays(context, specId, control)),
    'space.eraseDeleted': () =>
      change('Recently deleted', async ({ report, signal }) => {
        report({ phase: 'Erasing', done: 0, total: 1 })
        const now = new Date()
        await context.doChore({ file: storeFile, eraseDeletedBy: now }, signal).catch((error: unknown) => {
          if (problemsOf(error)[0].code !== 'worker-died') throw error
          // Where that process cannot run, it is better to hold up this thread than to keep what should be gone.
          return eraseDeleted(db, now)
        })
        return null
      }),
  }
}

async function dropOldPlays(
  context: Context,
  specId: number | undefined,
  { report, signal }: JobControl,
): Promise<DroppedPlays> {
  const { db } = context
  const runs = listOldRuns(db, specId)
  const dropped = { runs: 0, bytes: 0, keptRuns: 0 }
  const isRepeatable = new Map<number, boolean>()
  for (const [done, { id, versionId, bytes }] of runs.entries()) {
    report({ phase: 'Dropping', done, total: runs.length })
    if (!isRepeatable.has(versionId)) isRepeatable.set(versionId, await canPlayAgain(context, versionId))
    signal.throwIfAborted()
    if (isRepeatable.get(versionId)) {
      await replacePlays(db, id, null, signal)
      dropped.runs++
      dropped.bytes += bytes
    } else dropped.keptRuns++
  }
  await shrink(db, signal)
  return dropped
}

/** A simulator is the designer's own program, which may have changed or gone. */
async function canPlayAgain({ db, leadPool }: Context, versionId: number): Promise<boolean> {
  const loaded = await attempt(() => leadPool.run('loadSpec', { origin: storedOrigin(db, versionId) }))
  return loaded.ok && loaded.value.content.kind !== 'simulator'
}
