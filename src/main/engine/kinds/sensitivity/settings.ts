import { seedCountOf } from '#shared/model/game/seeds'
import {
  FEWEST_PAIRED_SEEDS,
  NUDGE_PERCENT,
  pairedSeedsFor,
  type SensitivityChoices,
  type SensitivitySettings,
} from '#shared/model/kinds/sensitivity/types'
import type { Game } from '../../game/game'
import { resolveScan } from '../../game/resolve-settings'
import { badScan, findReading } from '../../game/resolve-sweep'
import type { PlacedChoices } from '../../game/spec'

export function resolveSensitivitySettings(
  game: Game,
  choices: SensitivityChoices,
  plan: readonly PlacedChoices[] = [],
): SensitivitySettings {
  const { fixed, seeds: scanned } = resolveScan(game, { ...choices, param: null }, plan)
  const seeds = choices.seeds ?? pairedSeedsFor(scanned)
  if (seedCountOf(seeds) < FEWEST_PAIRED_SEEDS) {
    throw badScan(`It takes at least ${FEWEST_PAIRED_SEEDS} seeds to tell an effect from noise.`)
  }
  const reading = findReading(game, choices.reading).info.name
  return { seeds, fixed, reading, nudgePercent: choices.nudgePercent ?? NUDGE_PERCENT }
}
