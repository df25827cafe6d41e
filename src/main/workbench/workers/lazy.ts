import type { Step } from '../../engine/observer'

type Task<Input, Output> = (input: Input, report: (step: Step) => void) => Output

/** A task whose module is loaded when it is first called. */
export function lazy<Input, Output>(
  load: () => Promise<Task<Input, Output>>,
): Task<Input, Promise<Awaited<Output>>> {
  return async (input, report): Promise<Awaited<Output>> => await (await load())(input, report)
}
