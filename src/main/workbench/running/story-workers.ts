import { once } from 'node:events'
import { MessageChannel, type MessagePort } from 'node:worker_threads'
import type { AnalysedStory } from '../../engine/story/analyse'
import type { ReportProgress } from '../../engine/story/progress'
import type { Context } from '../context'
import { SMALLEST_HEAP_MB } from '../workers/heaps'
import type { WorkerPool } from '../workers/pool'
import type { SampleAnswer, SampleRequest, StoryOrder } from './story-task'

/** One thread analyses the story. If it is too large to search, the others play its sample meanwhile. */
export async function analyseOnWorkers(
  { leadPool, jobPool }: Context,
  order: StoryOrder,
  report: ReportProgress,
): Promise<AnalysedStory> {
  const { port1, port2 } = new MessageChannel()
  const analysis = leadPool.run('analyseStory', { ...order, port: port2 }, report, [port2])
  try {
    return await Promise.race([analysis, playOnRequest(jobPool, order, port1).then(() => analysis)])
  } finally {
    port1.close()
  }
}

async function playOnRequest(pool: WorkerPool, order: StoryOrder, port: MessagePort): Promise<void> {
  const [{ recipe, batches, mostThreads, heapMb }] = (await once(port, 'message')) as [SampleRequest]
  pool.makeRoom(SMALLEST_HEAP_MB + heapMb)
  const due = batches.entries()
  // If the analysis runs in this pool, one lane waits behind it until that has looked for its lines.
  const lanes = Array.from({ length: Math.min(pool.size, mostThreads) }, async () => {
    for (const [index, batch] of due) {
      const played = await pool.run('sampleStory', { ...order, recipe, batch })
      port.postMessage({ index, played } satisfies SampleAnswer)
    }
  })
  await Promise.all(lanes)
}
