import { once } from 'node:events'
import { join } from 'node:path'
import { SHARE_ENV, Worker } from 'node:worker_threads'
import { ProblemError } from '#shared/model/problem'
import { APP_ROOT } from '../hosting/app-root'
import { cancellation } from '../workbench/job-queue'
import { removeOwnPart } from '../workbench/part-files'
import { killTree } from '../workbench/simulator/process-tree'
import { EXIT } from './exit-codes'
import { writeOut } from './standard-output'
import type { FromCommand, Terminals, ToCommand } from './supervision'

/** After a signal, the command has this long to end by itself. Then its thread is stopped. */
const GRACE_MS = 400
/** A thread cannot be stopped inside SQLite or the system. After this long, the signal itself ends the process. */
const LONGEST_WAIT_MS = 900
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
/** Less than V8 would take, since nearly all that passes through a run is garbage at once. */
const YOUNG_OBJECTS_MB = 12

/** Starts the command afresh on another thread. Only this one hears a signal, and only while it is idle. */
export async function supervise(storeFile: string, interruptedSoFar: AbortSignal): Promise<void> {
  if (interruptedSoFar.aborted) throw cancellation()
  const thread = new Worker(join(APP_ROOT, 'out/main/cli.cjs'), {
    argv: process.argv.slice(2),
    env: SHARE_ENV,
    workerData: {
      stdout: terminalOf(process.stdout),
      stderr: terminalOf(process.stderr),
    } satisfies Terminals,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_OBJECTS_MB },
  })
  const send = (message: ToCommand): void => thread.postMessage(message)
  const state = { isSignalled: false, isStopped: false, hasEnded: false, cancellation: cancellation() }
  const children = new Set<number>()
  const stop = (): void => {
    state.isStopped = true
    void thread.terminate()
    children.forEach(kill)
  }

  thread.on('message', (message: FromCommand) => {
    if (message.type === 'unheard') stop()
    else if (message.type === 'child') children[message.hasEnded ? 'delete' : 'add'](message.pid)
    else if (message.type === 'if-stopped') state.cancellation = new ProblemError(message.problem)
    else if (message.stream === 'stderr') process.stderr.write(message.text)
    else void writeOut(message.text).then(() => send({ type: 'written' }))
  })
  function onSignal(signal: NodeJS.Signals): void {
    const die = (): void => {
      // All that keeps the process is output that its reader does not take.
      if (state.hasEnded) process.exit(EXIT.interrupted)
      process.removeAllListeners(signal).kill(process.pid, signal)
    }
    if (state.isSignalled) return die()
    state.isSignalled = true
    send({ type: 'signal', signal })
    setTimeout(stop, GRACE_MS).unref()
    setTimeout(die, LONGEST_WAIT_MS).unref()
  }
  for (const signal of SIGNALS) process.on(signal, onSignal)

  const [status] = (await once(thread, 'exit')) as [number]
  state.hasEnded = true
  if (state.isStopped) {
    removeOwnPart(storeFile)
    // What is left of a line of progress.
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K')
    throw state.cancellation
  }
  // A terminal signals every process, and one that dies of it may fail the command before that hears of it.
  if (state.isSignalled && status === EXIT.unusable) process.exitCode = EXIT.interrupted
  // Output that could not be written has set it already.
  else process.exitCode ??= status
}

/** A simulator leads a group of its own, and one of our processes does not. */
function kill(pid: number): void {
  killTree(pid)
  try {
    process.kill(pid, 'SIGKILL')
  } catch {
    // It has ended already.
  }
}

function terminalOf({ isTTY, columns }: NodeJS.WriteStream): Terminals['stdout'] {
  return { isTTY, columns }
}
