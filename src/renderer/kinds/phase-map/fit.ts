import { addSteps } from '#shared/model/decimal'
import { playedSeeds, seedCountOf } from '#shared/model/game/seeds'
import { MOST_PLAYS, valueCountOf } from '#shared/model/game/settings'
import { MOST_CELLS, rowCountOf, type PhaseMapSettings } from '#shared/model/kinds/phase-map/types'

/** The map's step across, widened if the map would be too large to be drawn. */
export function fittingStep(map: PhaseMapSettings): number {
  const cells = Math.min(MOST_CELLS, MOST_PLAYS / seedCountOf(playedSeeds(map.seeds)))
  const columns = Math.max(2, Math.floor(cells / rowCountOf(map.by)))
  return addSteps(0, map.step, Math.max(1, Math.ceil(valueCountOf(map) / columns)))
}
