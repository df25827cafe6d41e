import type { AnalysedStory } from '../../engine/story/analyse'
import { phaseOf, type ReportProgress } from '../../engine/story/progress'
import type { SampledBatch } from '../../engine/story/sample/batch'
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
  const underWay: Promise<SampledBatch>[] = []
  let played: SampledBatch | undefined
  for (const [index, { first }] of batches.entries()) {
    advance(first)
    for (const batch of batches.slice(index + underWay.length, index + BATCHES_AHEAD_A_THREAD * pool.size)) {
      const playing = pool.run('sampleStory', { ...order, recipe, batch })
      // A failure is thrown when its turn comes, unless an earlier one has been.
      playing.catch(() => undefined)
      underWay.push(playing)
    }
    played = addBatch(played, await underWay.shift()!)
  }
  return pool.run('finishStory', { ...order, played: played! }, report)
}
