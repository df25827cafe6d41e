import { join } from 'node:path'
import { ProblemError, unwrap, type Outcome, type Problem } from '#shared/model/problem'
import { cancellation } from '../job-queue'
import type { Launcher } from '../script/launch'

/** To open a store, which upgrades and tidies it, and perhaps to erase what was deleted. */
export interface Chore {
  file: string
  eraseDeletedBy?: Date
}

const DIED: Problem = {
  code: 'worker-died',
  message: 'The process that tidies the store stopped before it had finished.',
  hint: 'Every run is safe. Try it again.',
}

/** Settles only once its process has ended. The signal ends that at any moment, which the store's log makes safe. */
export async function doChore(
  launch: Launcher,
  appRoot: string,
  chore: Chore,
  signal: AbortSignal | undefined,
): Promise<void> {
  if (signal?.aborted) throw cancellation()
  const outcome = await new Promise<Outcome<void> | undefined>((resolve) => {
    let answer: Outcome<void> | undefined
    const kill = (): void => child.kill()
    const child = launch<Chore, Outcome<void>>(join(appRoot, 'out/main/store-process.cjs'), {
      onMessage(message) {
        answer = message
        kill()
      },
      onExit() {
        signal?.removeEventListener('abort', kill)
        resolve(answer)
      },
    })
    signal?.addEventListener('abort', kill)
    child.send(chore)
  })
  if (!outcome) throw signal?.aborted ? cancellation() : new ProblemError(DIED)
  unwrap(outcome)
}
