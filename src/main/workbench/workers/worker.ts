import { attempt, type Outcome } from '#shared/model/problem'
import type { Step } from '../../engine/observer'
import type { TaskRequest } from './pool'
import { tasks } from './tasks'

/** The entry of every worker thread. */
export default function perform({ name, input, progressPort }: TaskRequest): Promise<Outcome<unknown>> {
  const task: (input: never, report: (step: Step) => void) => unknown = tasks[name]
  return attempt(() => task(input as never, (step) => progressPort?.postMessage(step)))
}
