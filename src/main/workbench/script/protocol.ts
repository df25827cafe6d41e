import type { PlayTrace, SeriesBands } from '#shared/model/game/trace'
import type { Outcome, Problem } from '#shared/model/problem'
import type { Batch, BatchOrder, Weighing } from '../../engine/game/batch'
import type { Lesson, Training } from '../../engine/players/training'
import type { CompiledScript } from '../../engine/script/compiled'

/** What each kind of task gives. `replay` plays only the first of its order's seeds, and `weigh` has none. */
export interface ScriptAnswers {
  play: Batch
  train: Training
  weigh: Weighing
  replay: PlayTrace
  bands: SeriesBands[]
}

export type ScriptTaskKind = keyof ScriptAnswers

export interface KeyedScript {
  /** Lets a process keep its machine, already optimised, from task to task. */
  key: string
  script: CompiledScript
}

export interface ScriptTask<Kind extends ScriptTaskKind = ScriptTaskKind> extends KeyedScript {
  kind: Kind
  order: BatchOrder
  /** For `train`, which has seeds of its own. */
  lesson?: Lesson
  /** For a task that has crashed its process before: where to write each seed, and perhaps each site, as it begins. */
  crashLog?: { file: string; withSites: boolean }
}

/** The play under way, and the last statement that it began. */
export interface PlayPosition {
  seed: number
  site: number
}

/** From a script process to its parent. After `stopped`, the process is of no more use. */
export type ScriptMessage =
  | { type: 'ready' }
  | { type: 'done'; outcome: Outcome<unknown> }
  | { type: 'stopped'; problem: Problem; at: PlayPosition }
