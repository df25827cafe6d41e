import { ProblemError } from '#shared/model/problem'
import type { PlayMaker } from '../../engine/game/batch'
import { playCachedBatch } from '../running/play-task'
import { scanPreview, type PreviewOrder, type PreviewScan } from './scan-preview'

interface PreviewTask extends PreviewOrder {
  /** Names the compiled rules, so that this thread keeps its machine from one preview to the next. */
  key: string
  /** Shared memory, since a thread that is playing reads no messages. The main thread sets it to 1. */
  superseded: Int32Array
}

/** A whole scan of rules on one thread: at this size, a message for each value would cost more than its plays. */
export function preview(task: PreviewTask): Promise<PreviewScan> {
  const { key, game, superseded } = task
  const maker: PlayMaker = {
    lanes: 1,
    play: (order) =>
      new Promise((resolve) => {
        if (Atomics.load(superseded, 0))
          throw new ProblemError({ code: 'cancelled', message: 'A newer preview has taken its place.' })
        resolve(playCachedBatch({ key, rules: game.rules!, order }))
      }),
  }
  return scanPreview(maker, task)
}
