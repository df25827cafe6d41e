import type { ScriptMessage, ScriptTask } from './protocol'

export interface ProcessListener {
  onMessage: (message: ScriptMessage) => void
  /** Also called if it could not be started. */
  onExit: () => void
}

export interface LaunchedProcess {
  send(task: ScriptTask): void
  kill(): void
}

/** Starts a file of ours in a new process. A packaged Electron app has no Node to fork, so it brings its own way. */
export type Launcher = (file: string, listener: ProcessListener) => LaunchedProcess
