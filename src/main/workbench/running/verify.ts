import type { CommandConsent } from '#shared/api/runs'
import { titleOf, type Run } from '#shared/model/run'
import type { Mismatch, Verification } from '#shared/model/verification'
import { samePlays, type PlayChunk } from '../../engine/game/packed-plays'
import { compareResults, MOST_DIFFERENCES } from '../../engine/upgrade/compare-results'
import { unpackResult } from '../../store/packed-result'
import { RecordedPlays } from '../../store/recorded-plays'
import { getRun } from '../../store/runs'
import type { Context } from '../context'
import { measureAgain, withSubject } from './measure'
import { storedOrigin } from './origin'

/** Runs it again from its stored files, and stores nothing. */
export function verifyRun(context: Context, runId: string, consent: CommandConsent): Promise<Verification> {
  const { db } = context
  const run = getRun(db, runId)
  const job = { title: `Verifying ${titleOf(run)}`, origin: storedOrigin(db, run.version.id), consent }
  return withSubject(context, job, async (open, { report }) => {
    const plays = new RecordedPlays(db, run.id)
    const isRounded = 'rounded' in run.result
    let playsDiffer: Mismatch | undefined
    const keep = ({ point, firstSeed, packed }: PlayChunk): void => {
      const stored = plays.chunkAt(point, firstSeed)
      if (stored && (Buffer.compare(stored, packed) === 0 || samePlays(stored, packed))) return
      // A search that went by rounded figures may have made other plays.
      if (!stored && isRounded && run.kind === 'tip') return
      playsDiffer ??= {
        path: namePlays(run, point),
        stored: stored ? 'some outcomes' : 'none',
        fresh: 'others',
      }
    }
    const { result } = await measureAgain(context, open, run, {
      onProgress: report,
      onBatch: plays.areDropped ? undefined : keep,
    })
    const { differences, sharpened } = compareResults(run, { result: unpackResult(result) })
    if (playsDiffer) differences.unshift(playsDiffer)
    const matches = differences.length === 0
    return {
      matches,
      differences: differences.slice(0, MOST_DIFFERENCES),
      ...(matches && sharpened && { sharpened }),
      ...(plays.areDropped && { arePlaysDropped: true as const }),
    }
  })
}

function namePlays(run: Run, point: number): string {
  const isSweep = run.kind === 'balance' && run.settings.param !== null
  return isSweep ? `plays at ${run.settings.param!} ${run.result.values[point]!}` : 'plays'
}
