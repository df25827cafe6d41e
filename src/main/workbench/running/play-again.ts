import { ProblemError } from '#shared/model/problem'
import { titleOf, type Run } from '#shared/model/run'
import { compareResults } from '../../engine/upgrade/compare-results'
import { unpackResult } from '../../store/packed-result'
import { evenIfReadOnly } from '../../store/read-only'
import { RecordedPlays } from '../../store/recorded-plays'
import { Recording, replacePlays } from '../../store/recordings'
import type { Context } from '../context'
import { measureAgain, withSubject } from './measure'
import { storedOrigin } from './origin'

/** If they were dropped, the run is played again and has them from then on. That is a job, so no job may wait for this. */
export async function playsOf(context: Context, run: Run): Promise<RecordedPlays> {
  const plays = new RecordedPlays(context.db, run.id)
  if (!plays.areDropped) return plays
  await playAgain(context, run)
  return new RecordedPlays(context.db, run.id)
}

function playAgain(context: Context, run: Run): Promise<void> {
  const { db } = context
  const job = {
    title: `Playing ${titleOf(run)} again`,
    origin: storedOrigin(db, run.version.id),
    consent: undefined,
  }
  return withSubject(context, job, async (open, { report, signal }) => {
    // A job ahead of this one may have wanted them too.
    if (!new RecordedPlays(db, run.id).areDropped) return
    const recording = new Recording(db)
    try {
      const { result } = await measureAgain(context, open, run, {
        onProgress: report,
        onBatch: (chunk) => evenIfReadOnly(db, () => recording.add(chunk)),
      })
      signal.throwIfAborted()
      if (compareResults(run, { result: unpackResult(result) }).differences.length > 0) throw playsDiffer(run)
      await evenIfReadOnly(db, () => replacePlays(db, run.id, recording))
    } finally {
      recording.discard()
    }
  })
}

function playsDiffer(run: Run): ProblemError {
  return new ProblemError({
    code: 'plays-missing',
    message: `The plays of ${titleOf(run)} were dropped, and playing them again gives another result than run ${run.id} has.`,
    hint: 'Verify it to see what differs, or run that version again.',
  })
}
