import { serialize } from 'node:v8'
import type { Recent } from '#shared/model/recent'
import type { PlayMaker } from '../../engine/game/batch'
import type { Training } from '../../engine/players/training'
import { sha256 } from '../../specs/snapshot-hash'

/** Spares a preview the trainings that an earlier one finished: the head start, and any before it was refined. */
export function withKeptTrainings(maker: PlayMaker, kept: Recent<Training>): PlayMaker {
  return {
    ...maker,
    async train(order) {
      const key = sha256(serialize([order.inputs, order.lesson]))
      const training = kept.peek(key) ?? (await maker.train!(order))
      return kept.get(key, () => training)
    },
  }
}
