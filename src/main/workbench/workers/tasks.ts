import { bundleTasks } from '../bundles/tasks'
import { compareTasks } from '../compare/tasks'
import { editorTasks } from '../editor/tasks'
import { libraryTasks } from '../library/tasks'
import { replayTasks } from '../replay/tasks'
import { runningTasks } from '../running/tasks'
import { watchingTasks } from '../watching/tasks'

/**
 * What a worker can be asked to do: `(input, report) => output`, on plain data. Each task imports its heavy
 * code when it is first called, so that a thread that only plays starts in a few milliseconds.
 */
export const tasks = {
  ...runningTasks,
  ...libraryTasks,
  ...replayTasks,
  ...compareTasks,
  ...bundleTasks,
  ...editorTasks,
  ...watchingTasks,
}

export type TaskName = keyof typeof tasks
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0]
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>
