import { on } from 'node:events'
import { getHeapStatistics } from 'node:v8'
import type { MessagePort } from 'node:worker_threads'
import { MEGABYTE } from '#shared/model/bytes'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { Recent } from '#shared/model/recent'
import type { Snapshot } from '#shared/model/spec-file'
import { analyseStory, ImportAnalysis, type AnalysedStory } from '../../engine/story/analyse'
import type { ReportProgress } from '../../engine/story/progress'
import type { SampleBatch, SampledBatch } from '../../engine/story/sample/batch'
import { Sampler } from '../../engine/story/sample/sampler'
import { programOf, type ProgramRecipe } from '../../engine/story/search/search-story'
import { hashOf } from '../../specs/snapshot-hash'
import { readSnapshot } from './read-snapshot'

export interface StoryOrder {
  snapshot: Snapshot
  settings: StorySettings
}

export interface SampleRequest {
  recipe: ProgramRecipe
  batches: SampleBatch[]
  mostThreads: number
  /** What the analysis holds by now, as a guide to what a copy of the story takes. */
  heapMb: number
}

export interface SampleAnswer {
  index: number
  played: SampledBatch
}

/** Each thread holds a copy of the story, so a very large one is played by few. */
const INSTRUCTIONS_IN_ALL_THREADS = 400_000

const samplers = new Recent<Sampler>(1)

const keyOf = ({ snapshot, settings }: StoryOrder): string =>
  `${hashOf(snapshot)} ${JSON.stringify(settings)}`

export async function analyseWithHelp(
  { port, ...order }: StoryOrder & { port: MessagePort },
  report: ReportProgress,
): Promise<AnalysedStory> {
  const spec = await readSnapshot(order.snapshot)
  if (spec.kind === 'story') return analyseStory(spec, order.settings, report)
  if (spec.kind !== 'imported-story') throw new Error('The spec is not a story')
  const analysis = new ImportAnalysis(spec, order.settings, report)
  const { search, laterBatches } = analysis
  if (laterBatches.length > 0) {
    samplers.get(keyOf(order), () => analysis.sampler)
    const { length } = search.story.program.code
    const mostThreads = Math.max(2, Math.floor(INSTRUCTIONS_IN_ALL_THREADS / length))
    const heapMb = getHeapStatistics().used_heap_size / MEGABYTE
    port.postMessage({
      recipe: search.recipe,
      batches: laterBatches,
      mostThreads,
      heapMb,
    } satisfies SampleRequest)
  }
  const surveyed = analysis.survey()
  for await (const played of answersInOrder(port, laterBatches.length)) surveyed.add(played)
  return surveyed.finish()
}

async function* answersInOrder(port: MessagePort, count: number): AsyncGenerator<SampledBatch> {
  const givenUp = new AbortController()
  port.once('close', () => givenUp.abort())
  const answers = on(port, 'message', { signal: givenUp.signal })
  const early = new Map<number, SampledBatch>()
  for (let next = 0; next < count; next++) {
    while (!early.has(next)) {
      const [{ index, played }] = (await answers.next()).value as [SampleAnswer]
      early.set(index, played)
    }
    yield early.get(next)!
    early.delete(next)
  }
}

export async function sampleStory(
  task: StoryOrder & { recipe: ProgramRecipe; batch: SampleBatch },
): Promise<SampledBatch> {
  const spec = await readSnapshot(task.snapshot)
  if (spec.kind !== 'imported-story') throw new Error('The spec is not a story')
  const sampler = samplers.get(keyOf(task), () => new Sampler(programOf(spec.lower(), task.recipe)))
  return sampler.play(task.batch, task.settings)
}
