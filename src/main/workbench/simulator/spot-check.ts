import type { Finding } from '#shared/model/finding'
import type { Output } from '#shared/model/game/inputs'
import { sameJson } from '#shared/model/records'
import type { ListedOrder } from '../../engine/game/batch'
import { quote, type SimulatorAnswer } from './protocol'
import type { SimulatorProcess } from './simulator-process'

const SEEDS_A_BATCH = 4

/** Remembers a few plays of a run, to see afterwards whether they come out the same. */
export class SpotCheck {
  private readonly plays: { order: ListedOrder; answer: SimulatorAnswer }[] = []
  private batchCount = 0

  /** Keeps some of the 1st, 2nd, 4th, 8th… batch: a long run is covered without a long check. */
  note(order: ListedOrder, answers: readonly SimulatorAnswer[]): void {
    if (!Number.isInteger(Math.log2(++this.batchCount))) return
    for (let at = Math.max(0, answers.length - SEEDS_A_BATCH); at < answers.length; at++) {
      this.plays.push({ order: { ...order, seeds: order.seeds.slice(at, at + 1) }, answer: answers[at]! })
    }
  }

  /** Backwards and in a fresh process, which also exposes whatever one play leaves behind for the next. */
  async replay(fresh: SimulatorProcess, outputs: readonly Output[]): Promise<Finding[]> {
    for (const { order, answer } of [...this.plays].reverse()) {
      const [again] = await fresh.ask(order, outputs)
      if (sameJson(answer, again)) continue
      const [first, second] = [answer, again].map((each) => quote(JSON.stringify(each)))
      const play = `seed ${order.seeds[0]!}${order.where && ` with ${order.where}`}`
      const message = `The simulator does not repeat itself: ${play} gave ${first!}, then ${second!}. Draw every random number from the seed and keep nothing between plays, or runs cannot be verified or compared seed by seed.`
      return [{ code: 'simulator-not-repeatable', severity: 'warning', message }]
    }
    return []
  }
}
