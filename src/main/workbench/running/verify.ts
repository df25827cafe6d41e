import type { CommandConsent, Verification } from '#shared/api/runs'
import { own } from '#shared/model/records'
import { orderOf, titleOf, type Run } from '#shared/model/run'
import { samePlays, type PlayChunk } from '../../engine/game/packed-plays'
import { SHARPENED_FIELDS } from '../../engine/upgrade/add-estimates'
import { settledPartOf } from '../../engine/upgrade/settled-story'
import { playChunkAt } from '../../store/recordings'
import { getRun } from '../../store/runs'
import type { Context } from '../context'
import { measure, settingsFor, withSubject } from './measure'
import { storedOrigin } from './origin'

type Difference = Verification['differences'][number]

const MOST_DIFFERENCES = 10

/** Runs it again from its stored files, and stores nothing. */
export function verifyRun(context: Context, runId: string, consent: CommandConsent): Promise<Verification> {
  const { db } = context
  const run = getRun(db, runId)
  const job = { title: `Verifying ${titleOf(run)}`, origin: storedOrigin(db, run.version.id), consent }
  return withSubject(context, job, async (open, { report }) => {
    const isRounded = 'rounded' in run.result
    let playsDiffer: Difference | undefined
    const keep = ({ point, firstSeed, packed }: PlayChunk): void => {
      const stored = playChunkAt(db, run.id, point, firstSeed)
      if (stored && (Buffer.compare(stored, packed) === 0 || samePlays(stored, packed))) return
      // A search that went by rounded figures may have made other plays.
      if (!stored && isRounded && run.kind === 'tip') return
      playsDiffer ??= {
        path: namePlays(run, point),
        stored: stored ? 'some outcomes' : 'none',
        fresh: 'others',
      }
    }
    const fresh = await measure(open, run.kind, settingsFor(open, orderOf(run)), {
      onProgress: report,
      onBatch: keep,
    })
    const differences = playsDiffer ? [playsDiffer] : []
    const result: unknown = JSON.parse(JSON.stringify(fresh.result))
    const stored = 'outline' in run.result ? settledPartOf(run.result) : run.result
    const skipped = isRounded ? SHARPENED_FIELDS : new Set<string>()
    for (const difference of differencesIn(stored, result, 'result', skipped))
      if (differences.push(difference) === MOST_DIFFERENCES) break
    return { matches: differences.length === 0, differences }
  })
}

function namePlays(run: Run, point: number): string {
  const isSweep = run.kind === 'balance' && run.settings.param !== null
  return isSweep ? `plays at ${run.settings.param!} ${run.result.values[point]!}` : 'plays'
}

/** A field that only a later Playgauge gives is no difference; a longer or shorter list is. */
function* differencesIn(
  stored: unknown,
  fresh: unknown,
  path: string,
  skipped: ReadonlySet<string>,
): Generator<Difference> {
  if (typeof stored !== 'object' || typeof fresh !== 'object' || stored === null || fresh === null) {
    if (stored !== fresh) yield { path, stored, fresh: fresh ?? null }
  } else if (Array.isArray(stored) && Array.isArray(fresh) && stored.length !== fresh.length) {
    yield { path: `${path}.length`, stored: stored.length, fresh: fresh.length }
  } else {
    for (const [key, value] of Object.entries(stored)) {
      if (!skipped.has(key))
        yield* differencesIn(value, own(fresh as Record<string, unknown>, key), `${path}.${key}`, skipped)
    }
  }
}
