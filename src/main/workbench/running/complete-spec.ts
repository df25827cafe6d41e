import { attempt, ProblemError, type Problem } from '#shared/model/problem'
import type { Batch } from '../../engine/game/batch'
import { outputsOfTrial } from '../../engine/game/trial'
import { OUT_OF_MEMORY, OUT_OF_TIME } from '../../engine/script/faults'
import { withExcerpts } from '../../specs/excerpts'
import { memoryFolder } from '../../specs/folder'
import type { Context } from '../context'
import type { ScriptPool } from '../script/pool'
import { scriptMaker } from '../script/run-script'
import type { WorkerPool } from '../workers/pool'
import type { LoadedSpec } from './load-spec'
import { snapshotOrigin, storedOrigin } from './origin'

export type CompleteSpec = LoadedSpec & { content: Exclude<LoadedSpec['content'], { kind: 'script' }> }

interface Means {
  threads: WorkerPool
  processes: ScriptPool
  signal?: AbortSignal
}

/** After one of these, more plays would only be a long wait. */
const FINAL_CODES = [OUT_OF_MEMORY.code, OUT_OF_TIME.code, 'cancelled']

/** A stored version's spec, without waiting for the run under way. */
export async function storedSpec(
  { db, quickPool, scriptQuickPool }: Context,
  versionId: number,
): Promise<CompleteSpec> {
  const loaded = await quickPool.run('loadSpec', { origin: storedOrigin(db, versionId) })
  return (await completeSpec({ threads: quickPool, processes: scriptQuickPool }, loaded)).spec
}

/**
 * Makes a game of a script, by playing it a few times to learn its outputs. Any other spec is complete already.
 * A `fault` at just one end of the spec's scan is not thrown, since a run with other settings may never meet it.
 */
export async function completeSpec(
  { threads, processes, signal }: Means,
  loaded: LoadedSpec,
): Promise<{ spec: CompleteSpec; fault?: Problem }> {
  const { content, snapshot, plans } = loaded
  if (content.kind !== 'script') return { spec: { ...loaded, content } }

  const maker = scriptMaker(processes, content.script, signal)
  const batches: Batch[] = []
  let fault: Problem | undefined
  for (const order of content.trial) {
    const played = await attempt(() => maker.play(order))
    if (played.ok) batches.push(played.value)
    else fault ??= (await withExcerpts(played.problems, memoryFolder(snapshot.files)))[0]
    if (fault && FINAL_CODES.includes(fault.code)) break
  }
  if (fault && batches.length === 0) throw new ProblemError(fault)
  signal?.throwIfAborted()
  const again = await threads.run('loadSpec', {
    origin: snapshotOrigin(snapshot),
    playedOutputs: outputsOfTrial(batches),
  })
  return { spec: { ...(again as CompleteSpec), plans }, fault }
}
