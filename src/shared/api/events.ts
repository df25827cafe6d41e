import type { LiveCurve } from '#shared/model/game/result'
import type { Opening } from '#shared/model/library'

export interface Progress {
  phase: string
  permille: number
  /** An estimate; null until there is enough to go on. */
  secondsLeft: number | null
  curve?: LiveCurve
}

export interface Job {
  id: number
  title: string
  /** Null while it waits its turn. */
  progress: Progress | null
}

export type WorkbenchEvent =
  /** The whole queue, whenever it changes. The first job is the one under way. */
  | { type: 'jobs'; jobs: Job[] }
  | { type: 'library-changed' }
  | { type: 'drafts-changed'; writer: string }
  /** A watched file was saved, and has been run. */
  | { type: 'file-saved'; specId: number; opening: Opening }
