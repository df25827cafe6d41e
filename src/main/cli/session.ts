import type { Command } from 'commander'
import { callerOf } from '#shared/api/connection'
import type { Call } from '#shared/api/methods'
import { APP_ROOT } from '../hosting/app-root'
import { storePath } from '../hosting/store-path'
import type { Workbench, WorkbenchOptions } from '../workbench/workbench'
import { ProgressLine } from './progress'
import { Abridgement } from './text/abridgement'

export interface GlobalOptions {
  json?: boolean
  verbose?: boolean
  store?: string
  workers?: number
}

type Use = Pick<WorkbenchOptions, 'warm' | 'window'>

export interface Session {
  call: Call
  storeFile: string
  /** Prints the value with --json, and otherwise the text. */
  print: (value: unknown, text: (abridgement: Abridgement) => string | Promise<string>) => Promise<void>
}

export async function workbenchFor(command: Command, use: Use): Promise<Workbench> {
  const { store, workers } = command.optsWithGlobals<GlobalOptions>()
  const { openWorkbench } = await import('../workbench/workbench')
  return openWorkbench({ storeFile: storePath(store), appRoot: APP_ROOT, workers, ...use })
}

/** Has the workbench open for the length of one command, with progress on stderr and Ctrl-C as cancel. */
export async function inSession(
  command: Command,
  work: (session: Session) => Promise<void>,
  use: Use = {},
): Promise<void> {
  const workbench = await workbenchFor(command, use)
  const progress = new ProgressLine(process.stderr)
  workbench.onEvent((event) => event.type === 'jobs' && progress.show(event.jobs[0]))
  const stopListening = onInterrupt(() => void workbench.close())
  const { json, verbose = false, store } = command.optsWithGlobals<GlobalOptions>()
  const print: Session['print'] = async (value, text) => {
    process.stdout.write(`${json ? JSON.stringify(value) : await text(new Abridgement(verbose))}\n`)
  }
  try {
    await work({ call: callerOf(workbench), storeFile: storePath(store), print })
  } finally {
    stopListening()
    progress.show(undefined)
    await workbench.close()
  }
}

/** Only the first signal is caught, so a second Ctrl-C always ends the process. */
export function onInterrupt(listener: () => void): () => void {
  const signals = ['SIGINT', 'SIGTERM'] as const
  for (const signal of signals) process.once(signal, listener)
  return () => signals.forEach((signal) => process.off(signal, listener))
}
