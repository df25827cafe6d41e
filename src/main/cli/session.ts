import { isMainThread } from 'node:worker_threads'
import type { Command } from 'commander'
import { callerOf } from '#shared/api/connection'
import type { Call } from '#shared/api/methods'
import { jsonPieces } from '#shared/model/lazy-json'
import { ProblemError, problemsOf, type Problem } from '#shared/model/problem'
import { APP_ROOT } from '../hosting/app-root'
import { storePath } from '../hosting/store-path'
import type { Workbench, WorkbenchOptions } from '../workbench/workbench'
import { ProgressLine } from './progress'
import { writeOut } from './standard-output'
import { tellIfStopped } from './supervised'
import { Abridgement } from './text/abridgement'

export interface GlobalOptions {
  json?: boolean
  verbose?: boolean
  store?: string
  workers?: number
}

type Use = Pick<WorkbenchOptions, 'warm' | 'window' | 'longWork' | 'signal' | 'onCommitting'>

export interface Session {
  call: Call
  storeFile: string
  /** Prints the value with --json, and otherwise the text. */
  print: (value: unknown, text: (abridgement: Abridgement) => string | Promise<string>) => Promise<void>
}

interface SessionOptions extends Pick<Use, 'warm'> {
  /** It is first tried on the main thread, which spares a brief run the start of another. */
  mayBeBrief?: boolean
}

export async function workbenchFor(command: Command, use: Use): Promise<Workbench> {
  const { store, workers } = command.optsWithGlobals<GlobalOptions>()
  const { openWorkbench } = await import('../workbench/workbench')
  return openWorkbench({ storeFile: storePath(store), appRoot: APP_ROOT, workers, ...use })
}

/**
 * Has the workbench open for the length of one command, with progress on stderr and Ctrl-C as cancel.
 * Work that could keep the main thread from hearing that is done on a supervised one.
 */
export async function inSession(
  command: Command,
  work: (session: Session) => Promise<void>,
  { warm, mayBeBrief }: SessionOptions = {},
): Promise<void> {
  const interruption = new AbortController()
  const use = { warm, signal: interruption.signal }
  const stopListening = onInterrupt(() => interruption.abort())
  try {
    if (!isMainThread) await withWorkbench(command, work, { ...use, longWork: 'here' })
    else if (!mayBeBrief || !(await doIfBrief(command, work, use))) {
      const { supervise } = await import('./supervisor')
      await supervise(storePath(command.optsWithGlobals<GlobalOptions>().store), use.signal)
    }
  } finally {
    stopListening()
  }
}

/** False if the work proved too long for this thread, before any of it was done. */
async function doIfBrief(
  command: Command,
  work: (session: Session) => Promise<void>,
  use: Use,
): Promise<boolean> {
  try {
    await withWorkbench(command, work, { ...use, longWork: 'refused' })
    return true
  } catch (error) {
    if (problemsOf(error)[0].code === 'not-brief') return false
    throw error
  }
}

async function withWorkbench(
  command: Command,
  work: (session: Session) => Promise<void>,
  use: Use,
): Promise<void> {
  const { json, verbose = false, store } = command.optsWithGlobals<GlobalOptions>()
  const print: Session['print'] = async (value, text) => {
    if (!json) return writeOut(`${await text(new Abridgement(verbose))}\n`)
    for (const piece of jsonPieces(value, '\n')) await writeOut(piece)
  }
  let afterStoring: Problem | undefined
  const onCommitting = (runId: string): void => {
    const message = `Interrupted after the run was stored as ${runId}.`
    tellIfStopped((afterStoring = { code: 'cancelled', message, hint: '`playgauge show` prints it.' }))
  }

  const progress = new ProgressLine(process.stderr)
  let workbench: Workbench | undefined
  try {
    workbench = await workbenchFor(command, { ...use, onCommitting })
    workbench.onEvent((event) => event.type === 'jobs' && progress.show(event.jobs[0]))
    await work({ call: callerOf(workbench), storeFile: storePath(store), print })
  } catch (error) {
    const [{ code, hint }] = problemsOf(error)
    throw afterStoring && code === 'cancelled' && hint === undefined ? new ProblemError(afterStoring) : error
  } finally {
    progress.show(undefined)
    await workbench?.close()
  }
}

/** Only the first signal is caught, so a second Ctrl-C always ends the process. */
export function onInterrupt(listener: () => void): () => void {
  const signals = ['SIGINT', 'SIGTERM'] as const
  for (const signal of signals) process.once(signal, listener)
  return () => signals.forEach((signal) => process.off(signal, listener))
}
