import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { serialize } from 'node:v8'
import { ProblemError, unwrap, type Problem } from '#shared/model/problem'
import { describePlay, type PlayMaker } from '../../engine/game/batch'
import { placeOfSite, type CompiledScript } from '../../engine/script/compiled'
import { OUT_OF_MEMORY } from '../../engine/script/faults'
import { sha256 } from '../../specs/snapshot-hash'
import { readCrashLog } from './play-position'
import type { ScriptPool } from './pool'
import type { KeyedScript, PlayPosition, ScriptAnswers, ScriptTask, ScriptTaskKind } from './protocol'
import type { Reply } from './script-process'

/** One play of a script may take milliseconds. */
const LEAST_BATCH_SIZE = 256
const NO_SEEDS = { first: 1, length: 0 }

export function keyed(script: CompiledScript): KeyedScript {
  return { key: sha256(serialize(script)), script }
}

export function scriptMaker(pool: ScriptPool, script: CompiledScript, signal?: AbortSignal): PlayMaker {
  const known = keyed(script)
  return {
    lanes: pool.size,
    leastBatchSize: LEAST_BATCH_SIZE,
    train: ({ lesson, ...order }) =>
      runScript(pool, { ...known, kind: 'train', lesson, order: { ...order, seeds: NO_SEEDS } }, signal),
    play: (order) => runScript(pool, { ...known, kind: 'play', order }, signal),
    track: script.tracks ? (order) => runScript(pool, { ...known, kind: 'bands', order }, signal) : undefined,
    weigh: (order) =>
      runScript(pool, { ...known, kind: 'weigh', order: { ...order, seeds: NO_SEEDS } }, signal),
  }
}

export async function runScript<Kind extends ScriptTaskKind>(
  pool: ScriptPool,
  task: ScriptTask<Kind>,
  signal?: AbortSignal,
): Promise<ScriptAnswers[Kind]> {
  let reply = await pool.run(task, signal)
  if (reply.type === 'gone') {
    // Played again with a crash log, it either gets through, since the crash was not its doing, or shows where it ends.
    const second = await withCrashLog(pool, task, false, signal)
    reply = second.reply
    if (reply.type === 'gone' && second.at) {
      // A training cannot skip to one of its plays, and would take too long with every statement logged.
      if (task.lesson) throw stoppedAt(task, OUT_OF_MEMORY, second.at)
      const order = { ...task.order, seeds: Float64Array.of(second.at.seed) }
      const third = await withCrashLog(pool, { ...task, order }, true, signal)
      const at = third.reply.type === 'done' ? second.at : (third.at ?? second.at)
      throw stoppedAt(task, OUT_OF_MEMORY, at)
    }
  }
  if (reply.type === 'done') return unwrap(reply.outcome) as ScriptAnswers[Kind]
  if (reply.type === 'stopped') throw stoppedAt(task, reply.problem, reply.at)
  throw new ProblemError({
    code: 'worker-died',
    message: 'The process that plays scripts stopped before it had finished.',
    hint: 'Nothing of this run was stored. Try it again.',
  })
}

async function withCrashLog(
  pool: ScriptPool,
  task: ScriptTask,
  withSites: boolean,
  signal: AbortSignal | undefined,
): Promise<{ reply: Reply; at: PlayPosition | undefined }> {
  // Nothing else is awaited, so an interruption always finds the task in the pool.
  const folder = mkdtempSync(join(tmpdir(), 'playgauge-script-'))
  try {
    const file = join(folder, 'position')
    const reply = await pool.run({ ...task, crashLog: { file, withSites } }, signal)
    return { reply, at: readCrashLog(file) }
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

function stoppedAt(
  { kind, script, order }: ScriptTask,
  problem: Problem,
  { seed, site }: PlayPosition,
): ProblemError {
  const message = `${problem.message} ${describePlay(kind === 'weigh' ? undefined : seed, order.where)}`
  return new ProblemError({ ...problem, message, ...placeOfSite(script, site) })
}
