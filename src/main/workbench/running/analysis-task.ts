import type { MessagePort } from 'node:worker_threads'
import type { LiveCurve } from '#shared/model/game/result'
import { unwrap, type Outcome } from '#shared/model/problem'
import { recordOf } from '#shared/model/records'
import type { PlayMaker } from '../../engine/game/batch'
import type { PlayChunk } from '../../engine/game/packed-plays'
import type { Subjects } from '../../engine/kinds/analysis'
import type { Step } from '../../engine/observer'
import { paced } from '../job-queue'
import { analyse, type Analysed, type AnalysisOrder } from './analyse'

export interface AnalysisTask extends Omit<Subjects['balance'], 'maker'> {
  order: AnalysisOrder
  /** The maker stays on the main thread, which has the pools. These are its fields, and the names of its methods. */
  maker: { facts: Partial<PlayMaker>; methods: string[] }
  port: MessagePort
}

export type FromAnalysis =
  | { type: 'call'; id: number; method: string; order: unknown }
  | { type: 'chunk'; chunk: PlayChunk }
  | { type: 'step'; step: Omit<Step, 'curve'>; curve: LiveCurve | undefined }

export interface MakerAnswer {
  id: number
  outcome: Outcome<unknown>
}

export function analyseGame({ game, checks, order, maker, port }: AnalysisTask): Promise<Analysed> {
  const send = (message: FromAnalysis): void => port.postMessage(message)
  const waiting = new Map<number, (outcome: Outcome<unknown>) => void>()
  port.on('message', ({ id, outcome }: MakerAnswer) => {
    waiting.get(id)!(outcome)
    waiting.delete(id)
  })
  let calls = 0
  const call = async (method: string, order: unknown): Promise<unknown> => {
    const id = calls++
    send({ type: 'call', id, method, order })
    return unwrap(await new Promise<Outcome<unknown>>((answer) => waiting.set(id, answer)))
  }
  const methods = recordOf(maker.methods, (method) => [method, (order: unknown) => call(method, order)])
  return analyse({ game, checks, maker: { ...maker.facts, ...methods } as PlayMaker }, order, {
    onBatch: ({ point, firstSeed, packed }) => send({ type: 'chunk', chunk: { point, firstSeed, packed } }),
    onProgress: paced(({ curve, ...step }) => send({ type: 'step', step, curve: curve?.() })),
  })
}
