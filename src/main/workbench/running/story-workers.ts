import { inOrder } from '../../engine/in-order'
import type { AnalysedStory } from '../../engine/story/analyse'
import { phaseOf, type ReportProgress } from '../../engine/story/progress'
import type { SampleBatch, SampledBatch } from '../../engine/story/sample/batch'
import { addBatch } from '../../engine/story/sample/merge'
import type { WorkerPool } from '../workers/pool'
import type { StoryOrder } from './story-task'

const BATCHES_AHEAD_A_THREAD = 3

/** One thread searches the story. If it is too large for that, all of them play it. */
export async function analyseOnWorkers(
  pool: WorkerPool,
  order: StoryOrder,
  report: ReportProgress,
): Promise<AnalysedStory> {
  const begun = await pool.run('beginStory', order, report)
  if ('result' in begun) return begun
  const { recipe, batches } = begun
  const advance = phaseOf(report, 'Sampling playthroughs', order.settings.samples)
  let played: SampledBatch | undefined
  const play = (batch: SampleBatch): Promise<SampledBatch> =>
    pool.run('sampleStory', { ...order, recipe, batch })
  for await (const batch of inOrder(batches, BATCHES_AHEAD_A_THREAD * pool.size, play)) {
    played = addBatch(played, batch)
    advance(played.tallies[0]!.count)
  }
  return pool.run('finishStory', { ...order, played: played! }, report)
}
