/** What passes between the thread that does a command's work and the main thread, which supervises it. */
import type { Problem } from '#shared/model/problem'

export type StreamName = 'stdout' | 'stderr'

/** Those of the real streams, which a thread cannot see. */
export type Terminals = Record<StreamName, Pick<NodeJS.WriteStream, 'isTTY' | 'columns'>>

export type FromCommand =
  | { type: 'write'; stream: StreamName; text: string }
  /** To be told in place of the usual cancellation. */
  | { type: 'if-stopped'; problem: Problem }
  /** A process that the thread has started, and that must not outlast it. */
  | { type: 'child'; pid: number; hasEnded: boolean }
  /** Nothing was listening for the signal, so there is nothing to wait for. */
  | { type: 'unheard' }

export type ToCommand = { type: 'signal'; signal: NodeJS.Signals } | { type: 'written' }
