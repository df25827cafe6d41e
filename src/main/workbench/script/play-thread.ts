// The entry of the thread in which scripts run. Its realm is frozen, and it does nothing else.
import { setFlagsFromString } from 'node:v8'
import { parentPort, workerData } from 'node:worker_threads'
import { attempt, ProblemError } from '#shared/model/problem'
import { Recent } from '#shared/model/recent'
import { Weigher } from '../../engine/exact/weigh'
import { describePlay, type ListedOrder } from '../../engine/game/batch'
import { seriesBands } from '../../engine/game/series-bands'
import { train } from '../../engine/players/training'
import { ScriptFault, ScriptMachine, type ScriptPlays } from '../../engine/script/machine'
import { confine } from '../../engine/script/realm/confine'
import { openCrashLog, SharedPosition } from './play-position'
import type { ScriptTask } from './protocol'

type ListedTask = ScriptTask & { order: ListedOrder }

/**
 * V8's allowance for inlining, which is 920 bytes unless it is set. Guards and draws would use that up before a script's
 * own functions got theirs. But a training keeps taking new paths, and large code is slow to compile again for each.
 */
const INLINING = { plays: 3000, training: 400 }

const realm = confine()
const shared = new SharedPosition(workerData as SharedArrayBuffer)
const machines = new Recent<ScriptMachine>(2)
const weighers = new Recent<Weigher>(2)

parentPort!.on('message', (task: ListedTask) => {
  void attempt(() => perform(task)).then((outcome) => {
    const columns = task.kind === 'play' && outcome.ok ? (outcome.value as ScriptPlays).plays.columns : []
    // Handed over, not copied. Left here they would be old by now, and so pile up until a full collection.
    // But after the first such move V8 checks every use of every typed array, which slows the players' models.
    const arrays =
      task.script.seats.length > 0 ? [] : [task.order.seeds, ...columns.map(({ cells }) => cells)]
    parentPort!.postMessage(
      outcome,
      arrays.map(({ buffer }) => buffer as ArrayBuffer),
    )
  })
})
parentPort!.postMessage('ready')

function perform(task: ListedTask): unknown {
  const { key, script } = task
  // It is set only now because Node's own modules load more slowly once a flag has changed.
  setFlagsFromString(
    `--max-inlined-bytecode-size-cumulative=${task.lesson ? INLINING.training : INLINING.plays}`,
  )
  if (task.kind === 'weigh')
    return weighers.get(key, () => new Weigher(realm, script, shared)).weigh(task.order)
  if (!task.crashLog)
    return performOn(
      machines.get(key, () => new ScriptMachine(realm, script, shared)),
      task,
    )
  const crashLog = openCrashLog(shared, task.crashLog)
  try {
    return performOn(new ScriptMachine(realm, script, crashLog), task)
  } finally {
    crashLog.close()
  }
}

function performOn(machine: ScriptMachine, { kind, order, lesson }: ListedTask): unknown {
  const { inputs, seeds, where, policies } = order
  if (kind === 'replay') return machine.replay(inputs, seeds[0]!, policies)
  if (kind === 'bands') return seriesBands(machine.tracker(inputs, policies), seeds)
  try {
    return lesson ? train(machine.pitch(inputs), inputs, lesson) : machine.play(inputs, seeds, policies)
  } catch (error) {
    if (!(error instanceof ScriptFault)) throw error
    const [fault] = error.problems
    throw new ProblemError({ ...fault, message: `${fault.message} ${describePlay(error.seed, where)}` })
  }
}
