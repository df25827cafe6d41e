import { once } from 'node:events'
import { MessageChannel, type MessagePort } from 'node:worker_threads'
import { inOrder } from '../../engine/in-order'
import type { AnalysedStory } from '../../engine/story/analyse'
import type { ReportProgress } from '../../engine/story/progress'
import type { WorkerPool } from '../workers/pool'
import type { SampleRequest, StoryOrder } from './story-task'

/** So many that the other threads do not wait for a batch that is queued behind the analysis. */
const BATCHES_AHEAD = 32

/** One thread analyses the story. If it is too large to search, the others play its sample meanwhile. */
export async function analyseOnWorkers(
  pool: WorkerPool,
  order: StoryOrder,
  report: ReportProgress,
): Promise<AnalysedStory> {
  const { port1, port2 } = new MessageChannel()
  const analysis = pool.run('analyseStory', { ...order, port: port2 }, report, [port2])
  try {
    return await Promise.race([analysis, playOnRequest(pool, order, port1).then(() => analysis)])
  } finally {
    port1.close()
  }
}

async function playOnRequest(pool: WorkerPool, order: StoryOrder, port: MessagePort): Promise<void> {
  const [{ recipe, batches }] = (await once(port, 'message')) as [SampleRequest]
  const played = inOrder(batches, BATCHES_AHEAD, (batch) =>
    pool.run('sampleStory', { ...order, recipe, batch }),
  )
  for await (const batch of played) port.postMessage(batch)
}
