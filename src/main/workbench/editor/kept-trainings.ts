import { serialize } from 'node:v8'
import type { Recent } from '#shared/model/recent'
import type { Player } from '../../engine/game/batch'
import type { Training } from '../../engine/players/training'
import { sha256 } from '../../specs/snapshot-hash'

/** Spares a preview the trainings that an earlier one finished: the head start, and any before it was refined. */
export function withKeptTrainings(player: Player, kept: Recent<Training>): Player {
  return {
    ...player,
    async train(order) {
      const key = sha256(serialize([order.inputs, order.lesson]))
      const training = kept.peek(key) ?? (await player.train!(order))
      return kept.get(key, () => training)
    },
  }
}
