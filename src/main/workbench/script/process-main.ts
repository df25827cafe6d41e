// The entry of a script process. Scripts run on a second thread, so that this one can stop them at any moment.
// It is a process because one huge allocation makes the engine abort every thread around it.
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { MEGABYTE } from '#shared/model/bytes'
import { attempt, problemsOf, unwrap, type Outcome, type Problem } from '#shared/model/problem'
import { batchOf, listSeeds } from '../../engine/game/batch'
import { OUT_OF_MEMORY, OUT_OF_TIME } from '../../engine/script/faults'
import { MOST_BYTES, MOST_SECONDS } from '../../engine/script/limits'
import type { ScriptPlays } from '../../engine/script/machine'
import { collectGarbageIfDue } from '../workers/garbage'
import { connectToParent } from './parent-link'
import { SharedPosition } from './play-position'
import type { ScriptMessage, ScriptTask } from './protocol'

const LOOK_EVERY_MS = 25

const shared = new SharedPosition()
const thread = new Worker(join(__dirname, 'script-thread.cjs'), {
  workerData: shared.memory,
  env: {},
  // Above the limit that is watched for here, since the engine's own may end in an abort.
  resourceLimits: { maxOldGenerationSizeMb: (1.5 * MOST_BYTES) / MEGABYTE, maxYoungGenerationSizeMb: 24 },
})
const parent = connectToParent<ScriptTask, ScriptMessage>()
let underWay: { task: ScriptTask; watch: NodeJS.Timeout } | undefined

parent.onTask(start)
thread.on('message', (message: 'ready' | Outcome<unknown>) => {
  if (message === 'ready') parent.send({ type: 'ready' })
  else void finish(message)
})
thread.on('error', (error: NodeJS.ErrnoException) =>
  stop(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? OUT_OF_MEMORY : problemsOf(error)[0]),
)

function start(task: ScriptTask): void {
  let [play, begunAt] = [shared.playsBegun, secondsUsed()]
  const watch = setInterval(() => {
    if (shared.playsBegun !== play) [play, begunAt] = [shared.playsBegun, secondsUsed()]
    if (process.memoryUsage.rss() > MOST_BYTES) stop(OUT_OF_MEMORY)
    else if (secondsUsed() - begunAt > MOST_SECONDS) stop(OUT_OF_TIME)
  }, LOOK_EVERY_MS)
  underWay = { task, watch }
  // Listing them is slow in a frozen realm.
  const order = listSeeds(task.order)
  // A copy, since the thread gives the seeds' memory away, and arrays that came in one message share theirs.
  thread.postMessage({ ...task, order: { ...order, seeds: order.seeds.slice() } })
}

/** Processor time, so that neither a busy nor a sleeping computer counts against a play. */
function secondsUsed(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}

async function finish(outcome: Outcome<unknown>): Promise<void> {
  if (!underWay) return
  const { task, watch } = underWay
  clearInterval(watch)
  underWay = undefined
  const pack = (): unknown => {
    const { plays, ...notes } = unwrap(outcome) as ScriptPlays
    return batchOf(plays, task.order, notes)
  }
  parent.send({ type: 'done', outcome: task.kind === 'play' ? await attempt(pack) : outcome })
  collectGarbageIfDue()
}

function stop(problem: Problem): void {
  clearInterval(underWay?.watch)
  underWay = undefined
  parent.send({ type: 'stopped', problem, at: shared.current })
  void thread.terminate()
}
