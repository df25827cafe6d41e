import { once } from 'node:events'
import { MessageChannel, type MessagePort } from 'node:worker_threads'
import type { AnalysedStory } from '../../engine/story/analyse'
import type { ReportProgress } from '../../engine/story/progress'
import type { WorkerPool } from '../workers/pool'
import type { SampleAnswer, SampleRequest, StoryOrder } from './story-task'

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
  const [{ recipe, batches, mostThreads }] = (await once(port, 'message')) as [SampleRequest]
  const due = batches.entries()
  // One lane waits behind the analysis until that has looked for its lines.
  const lanes = Array.from({ length: Math.min(pool.size, mostThreads) }, async () => {
    for (const [index, batch] of due) {
      const played = await pool.run('sampleStory', { ...order, recipe, batch })
      port.postMessage({ index, played } satisfies SampleAnswer)
    }
  })
  await Promise.all(lanes)
}
