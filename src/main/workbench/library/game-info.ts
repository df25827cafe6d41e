import type { ScanResult } from '#shared/model/game/result'
import type { GameInfo } from '#shared/model/library'
import { ProblemError, unlessRefused } from '#shared/model/problem'
import { heldByScan } from '../../engine/game/resolve-plays'
import { listOwnRunEntries } from '../../store/run-entries'
import { getRun } from '../../store/runs'
import type { Database } from '../../store/sqlite'
import { getVersion } from '../../store/versions'
import type { Context } from '../context'
import { storedSpec, type CompleteSpec } from '../running/complete-spec'

type Answers = Pick<ScanResult, 'outputs' | 'readingInfo'>

export async function gameInfo(context: Context, versionId: number): Promise<GameInfo> {
  const { db, games } = context
  const game =
    games.peek(getVersion(db, versionId).hash) ?? rememberGame(context, await storedSpec(context, versionId))
  if (!game) throw new ProblemError({ code: 'wrong-kind', message: 'This spec is not a game.' })
  // Looking at a spec must not start its program, so a scan that has been made says what it answers.
  const scan = game.simulator && newestScan(db, versionId)
  return scan ? { ...game, outputs: scan.outputs, readings: scan.readingInfo } : game
}

/** So that its forms need not wait for the spec to be read and tried again. Undefined if it is no game. */
export function rememberGame({ games }: Context, { hash, content }: CompleteSpec): GameInfo | undefined {
  if (content.kind !== 'balance' && content.kind !== 'simulator') return undefined
  return games.get(hash, () => ({
    inputs: content.inputs,
    ...(content.kind === 'balance' && content.script && { isScript: true }),
    held: unlessRefused(() => heldByScan(content)) ?? {},
    ...(content.kind === 'balance'
      ? { outputs: content.outputs, readings: content.readings.map(({ info }) => info), simulator: null }
      : { outputs: [], readings: [], simulator: content.command }),
  }))
}

export function newestScan(db: Database, versionId: number): Answers | undefined {
  const [scan] = listOwnRunEntries(db, versionId, 1)
  const result = scan && getRun(db, scan.id).result
  return result && 'outputs' in result ? (result as Answers) : undefined
}
