import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads'
import { attempt } from '#shared/model/problem'
import type { Subjects } from '../../engine/kinds/analysis'
import type { WorkerPool } from '../workers/pool'
import type { Analysed, AnalysisObserver, AnalysisOrder } from './analyse'
import type { FromAnalysis, MakerAnswer } from './analysis-task'

/** As `analyse`, while this thread only passes the orders for plays to their maker, and the plays back. */
export async function analyseOnWorker(
  pool: WorkerPool,
  { maker, ...subject }: Subjects['balance'],
  order: AnalysisOrder,
  observer: AnalysisObserver,
): Promise<Analysed> {
  const members: [string, unknown][] = Object.entries(maker)
  const methods = new Map(members.filter(([, member]) => typeof member === 'function'))
  const facts = Object.fromEntries(members.filter(([name]) => !methods.has(name)))
  const { port1: port, port2 } = new MessageChannel()

  function hear(message: FromAnalysis): void {
    if (message.type === 'chunk') observer.onBatch?.(message.chunk)
    else if (message.type === 'step') {
      const { step, curve } = message
      observer.onProgress?.({ ...step, ...(curve && { curve: () => curve }) })
    } else {
      const method = methods.get(message.method) as (order: unknown) => Promise<unknown>
      void attempt(() => method(message.order)).then((outcome) =>
        port.postMessage({ id: message.id, outcome } satisfies MakerAnswer),
      )
    }
  }
  // As when the disk is full. The job then ends the thread.
  const observerFailure = new Promise<never>((_, fail: (error: Error) => void) =>
    port.on('message', (message: FromAnalysis) => {
      try {
        hear(message)
      } catch (error) {
        fail(error as Error)
      }
    }),
  )

  try {
    const task = { ...subject, order, maker: { facts, methods: [...methods.keys()] }, port: port2 }
    const analysed = await Promise.race([observerFailure, pool.run('analyseGame', task, undefined, [port2])])
    // The answer comes by another way than the last plays, and may be here before them.
    for (let late; (late = receiveMessageOnPort(port));) hear(late.message as FromAnalysis)
    return analysed
  } finally {
    port.close()
  }
}
