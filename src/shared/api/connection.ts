import { unwrap, type Outcome } from '#shared/model/problem'
import type { CommandId } from './commands'
import type { WorkbenchEvent } from './events'
import type { Call } from './methods'

/** A way to the workbench: in the same process, over IPC or over HTTP. Failures travel as data. */
export interface Connection {
  request(name: string, input: unknown): Promise<Outcome<unknown>>
  /** Returns the way to stop listening. */
  onEvent(listener: (event: WorkbenchEvent) => void): () => void
}

export function callerOf(connection: Connection): Call {
  return async (name, input) => unwrap(await connection.request(name, input)) as never
}

/** What the preload script gives the desktop window as `window.playgauge`. */
export interface DesktopBridge extends Connection {
  /** Of a dropped `File`. Empty if it is not on disk. */
  pathOf(file: unknown): string
  /** The native Open dialog. Empty if it was dismissed. */
  choosePaths(what: 'files' | 'folder'): Promise<string[]>
  printPdf(html: string): Promise<Outcome<Uint8Array>>
  onCommand(listener: (command: CommandId) => void): () => void
  /** The system asks for files to be opened, as when a bundle is double-clicked. */
  onPathsWaiting(listener: () => void): () => void
}
